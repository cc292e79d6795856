"""This package holds the versions of every stored file, and their migrations. It knows nothing of play."""
