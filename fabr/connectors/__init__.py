"""Outside services: one file for each."""
