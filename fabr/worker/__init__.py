"""The process that serves a workspace's task queue."""
