"""Attacks, spells, conditions, checks, and what a round allows."""
