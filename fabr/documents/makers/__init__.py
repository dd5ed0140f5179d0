"""Makes Word files and PDFs from Markdown, and workbooks from tables. The same input gives the same bytes."""
