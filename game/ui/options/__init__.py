"""The screens of options and keys."""
