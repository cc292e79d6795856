"""Keeps games, records and error reports on disk."""
