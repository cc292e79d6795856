"""The entity store, the state that belongs to no entity, and how creatures are read out of them."""
