"""Talking to a model, in either of two formats. It knows no task and no ledger. Start at `calls.py`."""
