"""Realistic tasks with checkers that the agent never sees: `python -m evals`."""
