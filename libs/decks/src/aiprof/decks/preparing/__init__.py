"""Turn a lecture file into stored slides, in a child process that may crash or hang."""
