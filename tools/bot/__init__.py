"""Plays whole campaigns through a Session, knowing only what a player would."""
