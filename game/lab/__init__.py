"""This is the rules lab, apart from its screens. It holds no rule: it calls the code that the game plays by."""
