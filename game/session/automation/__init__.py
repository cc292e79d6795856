"""An auto-action is one order that takes many commands: travel, auto-explore or auto-fight."""
