"""Some fights have an aim other than killing. Each kind is a module here, and follows from the cast alone."""
