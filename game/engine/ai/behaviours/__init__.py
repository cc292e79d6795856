"""Each module here is one temper of monster, and names its one instance BEHAVIOUR."""
