"""Keeps the party's packs, and says what items are known as and what they cost."""
