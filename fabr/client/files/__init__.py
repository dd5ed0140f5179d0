"""What a person can do with files: browse, edit, move, trash and undo."""
