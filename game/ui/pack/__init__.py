"""The parts of the pack screen."""
