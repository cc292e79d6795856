"""Makes floors: choose rooms, connect them, furnish them, stock them."""
