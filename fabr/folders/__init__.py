"""Access to files: one interface, the boundary and the one write path."""
