"""One module a tab. Each parses input, calls a library and shows the result."""
