"""Draws the panels around the map."""
