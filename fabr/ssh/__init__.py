"""Folders on other machines: the connection, the `Folder` over it, and snapshots."""
