"""Acts out the lessons of the rules lab, and explains a roll."""
