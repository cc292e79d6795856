"""What the party knows. The interface reads this and never the world."""
