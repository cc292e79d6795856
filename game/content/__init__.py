"""This package loads and checks the catalogue, declares the effects, and rolls parties."""
