"""Writes, draws, stocks and checks level files."""
