"""All that a person can do, written once for every interface."""
