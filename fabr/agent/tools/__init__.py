"""The model's tools. Each is declared once, as a class."""
