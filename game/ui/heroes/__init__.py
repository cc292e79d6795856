"""The screens that make a hero and show one."""
