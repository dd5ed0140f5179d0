"""Fabr turns the todos next to your files into tasks that an agent defines, plans, runs and checks."""
