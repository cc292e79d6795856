"""This package holds the town screen and its parts."""
