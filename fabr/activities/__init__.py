"""Thin adapters from Temporal to the packages that do the work."""
