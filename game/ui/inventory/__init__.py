"""This package holds the pack screen and its parts."""
