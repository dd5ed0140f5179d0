"""The share server, which holds view-only copies of pages. It needs no workspace and no home."""
