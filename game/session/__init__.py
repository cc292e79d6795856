"""One game in progress: commands in, events out, and a view of what the party knows."""
