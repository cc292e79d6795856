"""Holds the orders that concern the whole party: forming up, taking a move back, and fleeing."""
