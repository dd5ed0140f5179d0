"""What a person can do with notes."""
