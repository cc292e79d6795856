"""The ground, its doors, and what can be seen and walked over."""
