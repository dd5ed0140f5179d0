"""The model's side of a task: its client, prompts, conversations and tools."""
