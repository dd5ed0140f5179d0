"""Turns the bytes of documents into text, pictures and SQL tables. Other packages start from `reader`."""
