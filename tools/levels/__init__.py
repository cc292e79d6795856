"""These modules write, draw, stock and check level files."""
