"""The parts of the town screen."""
