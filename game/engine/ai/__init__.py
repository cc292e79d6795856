"""Decides how monsters spend their goes."""
