"""Reading and writing a git repository on this machine, without running anything that its settings name."""
