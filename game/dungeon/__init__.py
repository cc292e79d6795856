"""Makes floors and checks them. generate.py makes one from a seed, and files/ reads one that somebody drew."""
