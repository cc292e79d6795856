"""Changes a hero who is being made, and keeps their name, look and scores in agreement."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.content.library import Edition
from game.content.party import HeroDraft, looks_for
from game.model.ruleset import Choices
from game.model.words import undrawable


class HeroEditor:
    """Holds a draft in `hero`, and replaces it at each change."""

    def __init__(self, edition: Edition, rng: Random, hero: HeroDraft, names_taken: Sequence[str]) -> None:
        self.hero = hero
        self._rules = edition.rules
        self._catalogue = edition.catalogue
        self._rng = rng
        self._names_taken = names_taken
        self._named_by_hand = False
        if hero.name in names_taken:
            self.draw_another_name()

    @property
    def choices(self) -> Choices:
        """This is what the rule set lets the player choose, as it stands."""
        return self._rules.creation.choices(self.hero.scores)

    @property
    def looks(self) -> list[str]:
        """These are the looks that suit the hero's species."""
        return looks_for(self._rules, self._catalogue, self.hero.scores)

    def roll_again(self) -> None:
        """Rolls new scores, and keeps each choice that the new dice still allow."""
        creation = self._rules.creation
        rolled = creation.roll_hero(self._rng)
        scores = rolled.scores
        for dial in self.choices.dials:
            for _ in range(self.hero.scores.get(dial.key, 0)):
                scores = creation.turn_dial(scores, dial.key, 1)
        self.hero = replace(self.hero, scores=scores, roll=rolled.roll)

    def draw_another_name(self) -> None:
        """Gives the hero one of their look's other names, at random."""
        unwanted = {*self._names_taken, self.hero.name}
        names = [name for name in self._catalogue.looks[self.hero.look].names if name not in unwanted]
        self.hero = replace(self.hero, name=self._rng.choice(names))

    def objection_to(self, name: str) -> str | None:
        """Says why a typed name will not do, or returns None if it will."""
        if any(name.casefold() == taken.casefold() for taken in self._names_taken):
            return "Another hero has that name."
        if letters := undrawable(name):
            return f"The game’s letters have no {letters[0]}."
        return None

    def rename(self, name: str) -> None:
        """Gives the hero a typed name, which then stays whatever their look."""
        self.hero = replace(self.hero, name=name)
        self._named_by_hand = True

    def turn_look(self, by: int) -> None:
        """Goes round the looks."""
        self._wear_look(_turned(self.looks, self.hero.look, by))

    def turn_kit(self, by: int) -> None:
        """Goes round the callings."""
        calling = _turned(list(self._catalogue.callings), self.hero.calling, by)
        self.hero = replace(self.hero, calling=calling)

    def turn_dial(self, key: str, by: int) -> None:
        """Changes one of the rule set's choices. A new species brings a look to match."""
        scores = self._rules.creation.turn_dial(self.hero.scores, key, by)
        self.hero = replace(self.hero, scores=scores)
        if self.hero.look not in self.looks:
            self._wear_look(self.looks[0])

    def clear_choices(self) -> None:
        """Turns each dial back for as long as that frees something to spend."""
        creation = self._rules.creation
        for dial in self.choices.dials:
            while True:
                scores = creation.turn_dial(self.hero.scores, dial.key, -1)
                if creation.choices(scores).unspent <= self.choices.unspent:
                    break
                self.hero = replace(self.hero, scores=scores)

    def _wear_look(self, look: str) -> None:
        self.hero = replace(self.hero, look=look)
        name_suits = self.hero.name in self._catalogue.looks[look].names
        if not self._named_by_hand and not name_suits:
            self.draw_another_name()


def _turned(options: Sequence[str], current: str, by: int) -> str:
    return options[(options.index(current) + by) % len(options)]
