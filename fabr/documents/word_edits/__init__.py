"""Changes a Word file so that its text reads as wanted, and touches only the words that differ."""
