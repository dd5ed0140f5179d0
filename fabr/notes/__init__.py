"""Markdown notes as Obsidian keeps them: their links, properties and settings."""
