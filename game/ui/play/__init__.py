"""Holds the play screen and its parts: the map, the sidebar, the orders, the prompts and the guide."""
