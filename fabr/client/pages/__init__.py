"""What a person can do with pages."""
