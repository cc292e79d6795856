"""The view holds what the party knows. The interface reads this and never the world."""
