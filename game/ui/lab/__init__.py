"""The screens of the rules lab."""
