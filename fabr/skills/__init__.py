"""Agent Skills: finding them, reading them and pinning their files."""
