"""The workings of the play screen: from input to commands, and from events to animation."""
