"""What a person can do with todos and tasks."""
