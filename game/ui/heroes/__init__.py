"""These screens make a hero and show one."""
