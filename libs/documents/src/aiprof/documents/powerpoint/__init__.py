"""Writing a lesson as a PowerPoint file, in a built-in theme or a teacher's template."""
