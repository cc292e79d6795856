"""Holds the screens of options and keys."""
