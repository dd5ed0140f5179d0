"""Deciding from a Telegram chat."""
