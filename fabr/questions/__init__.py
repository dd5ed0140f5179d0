"""Questions about a folder, which the model answers with read tools alone. They have no record and no approval."""
