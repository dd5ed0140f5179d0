"""The Temporal connection, the embedded server and the worker processes."""
