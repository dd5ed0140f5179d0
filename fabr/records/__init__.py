"""A todo's Markdown file as a value: reading it, changing it and merging it. Nothing here does I/O."""
