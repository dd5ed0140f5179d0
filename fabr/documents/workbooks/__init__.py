"""A reader for each format of workbook. Each gives `Sheet`s, and `fabr.documents.sheets` chooses between them."""
