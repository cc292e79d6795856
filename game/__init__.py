"""Scrolls & Pouches: a dungeon crawl in which every die is rolled on screen."""
