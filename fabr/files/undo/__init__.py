"""Working out the changes that take back others."""
