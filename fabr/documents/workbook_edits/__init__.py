"""Changes an xlsx workbook in place. cellrune moves and sets the cells, and the rest is what it leaves undone."""
