"""Finding, ordering and saving the todos of a workspace."""
