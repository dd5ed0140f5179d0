"""Office files drawn as pages. All but `pages` runs in the child process."""
