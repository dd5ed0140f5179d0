"""Finding the files that have landed for a routine with a `when:`, and handing each over once."""
