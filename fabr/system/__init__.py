"""Helpers for this machine's disk: durable writes, locks, and telling one folder from another."""
