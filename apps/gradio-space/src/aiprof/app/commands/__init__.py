"""One module a command, with `configure(parser)` and `async run(args, services)`."""
