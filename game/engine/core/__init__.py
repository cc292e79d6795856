"""Holds the entity store, the state that belongs to no entity, and the functions that read creatures out of them."""
