"""The log tells the story so far, in words."""
