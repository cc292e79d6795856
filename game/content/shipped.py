"""These globals are on their way out: pass a Library, an Edition or a Catalogue in."""

from game.content.library import Library
from game.model.catalogue import Catalogue

LIBRARY = Library()
RULE_SETS = LIBRARY.rule_sets


def shipped_catalogue(rules_name: str) -> Catalogue:
    return LIBRARY.edition(rules_name).catalogue


def level_catalogue() -> Catalogue:
    return LIBRARY.level_catalogue
