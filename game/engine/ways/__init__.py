"""Holds the ways into and out of a fight: forming up, taking a move back, and fleeing."""
