"""Everything that a person can do, shared by the command line, the web app and Telegram."""
