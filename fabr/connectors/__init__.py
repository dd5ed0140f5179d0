"""Calls to outside services: one file for each built-in service, and `services` for those that the person adds."""
