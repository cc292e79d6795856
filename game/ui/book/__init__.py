"""Shows what there is to read: the manual, the log and the journal."""
