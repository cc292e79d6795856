"""Actions of many commands: travel, auto-explore and auto-fight."""
