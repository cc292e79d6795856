"""Carries out attacks, spells, conditions and checks, and keeps count of what a round allows."""
