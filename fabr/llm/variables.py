"""The environment variables of the models' services."""

MODEL_KEYS = ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY")
MODEL_PREFIXES = ("ANTHROPIC_", "OPENAI_")  # Of the variables that are named as the services' own tools name them.
