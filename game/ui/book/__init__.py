"""Shows long text: the manual and the log."""
