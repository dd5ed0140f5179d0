"""Running a command on a private copy of a folder, with no network and no secrets."""
