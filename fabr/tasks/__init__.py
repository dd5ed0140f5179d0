"""A delegated task: its state, the changes of that state, and the record that shows it."""
