"""Access to the person's files: what a task may reach, the one write path, and undo."""
