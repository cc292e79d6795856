"""How monsters spend their goes."""
