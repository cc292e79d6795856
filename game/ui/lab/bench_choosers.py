"""Asks which creature or weapon to put on the dice bench."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from game.content.library import Edition, Library
from game.lab import roster
from game.lab.roster import Contender
from game.model.ruleset import Weapon
from game.ui.hud import cards
from game.ui.kit.app import App
from game.ui.kit.chooser import Chooser, Option
from game.ui.lab.listings import item_options, monster_options

ContenderOption: TypeAlias = Option[Callable[[], Contender]]
"""A contender takes a whole session to make, so only the chosen one is made."""


def pick_contender(
    app: App, edition: Edition, title: str, take: Callable[[Contender], object], *, with_monsters: bool
) -> None:
    """Offers the ready-made heroes, those of saved games under the same rules, and perhaps the monsters."""
    options = _hero_options(app.library, edition)
    if with_monsters:
        for monster in monster_options(edition):
            make = partial(roster.monster_contender, edition, monster.value)
            options.append(Option(make, monster.icon, monster.name, monster.tab, monster.text))
    app.push(Chooser(app, title, options, lambda make: take(make())))


def _hero_options(library: Library, edition: Edition) -> list[ContenderOption]:
    options: list[ContenderOption] = []
    for champion in roster.ready_made_champions(library):
        make = partial(roster.champion_contender, edition, champion)
        options.append(Option(make, champion.look, f"{champion.name}, {champion.role}", "Heroes"))
    for session, hero in roster.saved_heroes(library):
        if session.view.rules.key == edition.rules.key:
            make = partial(roster.hero_contender, hero)
            summary = cards.summary(edition.rules, hero)
            options.append(Option(make, hero.who.sprite, f"{hero.who.name}, from your game", "Heroes", summary))
    return options


def pick_weapon(app: App, edition: Edition, take: Callable[[Weapon], object]) -> None:
    """Offers every weapon."""
    items = edition.catalogue.items
    options = [option for option in item_options(edition) if items[option.value].place == "hand"]
    app.push(Chooser(app, "Which weapon?", options, lambda key: take(roster.as_weapon(items[key]))))
