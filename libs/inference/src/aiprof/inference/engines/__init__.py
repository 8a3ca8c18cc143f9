"""The engines that fill the roles. Each is imported only when a preset needs it."""
