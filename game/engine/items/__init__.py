"""Packs, identification and prices."""
