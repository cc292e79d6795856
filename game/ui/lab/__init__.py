"""These are the screens of the rules lab."""
