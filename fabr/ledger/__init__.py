"""The SQLite database of all that was decided, said, changed and spent. All of its SQL is here."""
