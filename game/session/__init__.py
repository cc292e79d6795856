"""A session is one game in progress. It takes commands, and gives events and a view of what the party knows."""
