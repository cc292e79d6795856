"""Games, records and error reports on disk."""
