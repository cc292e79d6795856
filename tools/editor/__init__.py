"""This is the level editor. Its code begins at screen.py, and docs/editor.md is its guide."""
