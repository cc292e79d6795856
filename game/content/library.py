"""A Library holds all the rules and content that one run of the program plays with."""

from collections.abc import Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from game.content.loading import load_catalogue
from game.model.catalogue import Catalogue
from game.model.house_rules import HouseRules
from game.model.ruleset import RuleSet
from game.rules import rule_sets


class Edition(NamedTuple):
    """An edition is one rule set, with the catalogue as it reads under those rules."""

    name: str
    """A campaign chooses its rule set by this name, and a save remembers it."""
    rules: RuleSet
    catalogue: Catalogue


class Library:
    """An entry point makes one of these, and passes it to all that needs rules or content."""

    def __init__(self, extra_folders: Sequence[Traversable] = (), house: HouseRules | None = None) -> None:
        """Reads nothing yet. The data files in `extra_folders` add entries to the shipped ones, or replace them."""
        self.house = house or HouseRules()
        self.rule_sets = rule_sets(self.house)
        self.extra_folders = tuple(extra_folders)
        self._editions: dict[str, Edition] = {}

    def edition(self, rules_name: str) -> Edition:
        """Reads the data files the first time that it is asked for a rule set. Raises KeyError for an unknown name."""
        if rules_name not in self._editions:
            rules = self.rule_sets[rules_name]
            catalogue = load_catalogue(files("game.assets") / "data", rules, self.extra_folders)
            self._editions[rules_name] = Edition(rules_name, rules, catalogue)
        return self._editions[rules_name]

    @property
    def default(self) -> Edition:
        """Gives the first rule set, which is played unless another is chosen."""
        return self.edition(next(iter(self.rule_sets)))

    @property
    def level_catalogue(self) -> Catalogue:
        """Gives a catalogue for levels. They belong to no rule set, since every edition has the same kinds of thing."""
        return self.default.catalogue
