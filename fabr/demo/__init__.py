"""A sample workspace, and a recorded conversation to replay on it."""
