"""The story so far, in words."""
