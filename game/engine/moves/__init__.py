"""Plans and carries out the moves that gear and the ground give. Each method of moves.toml has a module here."""
