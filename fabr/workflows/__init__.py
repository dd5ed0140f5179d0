"""Deterministic Temporal code. It imports core alone and calls activities by name."""
