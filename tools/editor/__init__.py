"""The level editor. docs/editor.md is its guide."""
