"""Chooses the rules and the party. It opens with a ready-made one, rolled in the open."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.library import Edition
from game.content.party import HeroDraft, enlist, ready_made
from game.model.blueprint import Blueprint
from game.model.recruit import Recruit
from game.model.ruleset import RuleSet
from game.session.session import Session, random_seed
from game.ui.heroes.maker import TUMBLE_SECONDS, HeroScreen, aged
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.dialog import confirmation
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.sound import speaker
from game.ui.kit.text_box import TypingScreen
from game.ui.kit.tooltips import TipLine, aside
from game.ui.kit.widgets import draw_window
from game.ui.menus.recruit_card import draw_recruit_card

MOST_HEROES = 4
LONGEST_SEED = 18
FIRST_HERO_KEY = 5
"""The digits before this choose the rules."""


class NewGameScreen(Screen):
    """Sets up a campaign, or else a game on the floors that it is given."""

    overlay = True

    def __init__(self, app: App, begin: Callable[[Session], object], floors: Sequence[Blueprint] = ()) -> None:
        super().__init__(app)
        self._begin = begin
        self._floors = floors
        self._edition: Edition = app.library.default
        self._seed = random_seed()
        self._levelling_turns = 0
        """Counts the presses of the button that chooses how levels are gained."""
        self._own_parties: dict[str, list[HeroDraft]] = {}
        """Holds the parties that the player has changed, by the key of their rules."""
        self._drafts: list[HeroDraft] = []
        self._age_of_roll = 0.0
        self._roll_party(MOST_HEROES)

    @property
    def busy(self) -> bool:
        return self._age_of_roll < 2 * TUMBLE_SECONDS

    @property
    def changes_made(self) -> int:
        """Counts missing heroes, since removing one slides the next one's button under the pointer."""
        return MOST_HEROES - len(self._drafts)

    @property
    def _rules(self) -> RuleSet:
        return self._edition.rules

    @property
    def _party_is_own(self) -> bool:
        return self._rules.key in self._own_parties

    @property
    def _levelling(self) -> str:
        """Returns how levels are to be gained, or nothing if the rules offer no choice."""
        methods = list(self._rules.creation.levelling)
        if not methods:
            return ""
        return methods[self._levelling_turns % len(methods)]

    def update(self, seconds: float) -> None:
        self._age_of_roll = aged(self.app, self._age_of_roll, seconds)

    # What the buttons do

    def _roll_party(self, size: int) -> None:
        speaker.play("dice")
        self._drafts = ready_made(self._seed, self._rules, self._edition.catalogue, size)
        self._age_of_roll = 0.0

    def _new_party(self) -> None:
        self._own_parties.pop(self._rules.key, None)
        self._seed = random_seed()
        self._roll_party(len(self._drafts))

    def _type_seed(self) -> None:
        self.app.push(TypingScreen(self.app, "Type a seed", LONGEST_SEED, _objection_to_seed, self._use_seed))

    def _use_seed(self, digits: str) -> None:
        """Keeps heroes of the player's own making, and rolls any others again."""
        self._seed = int(digits)
        if not self._party_is_own:
            self._roll_party(len(self._drafts))

    def _ask_first_if(self, heroes_would_be_lost: bool, go: Callable[[], object]) -> None:
        if heroes_would_be_lost:
            self.app.push(confirmation(self.app, "The heroes that you made here would be lost.", "Discard them", go))
        else:
            go()

    def _remove(self, place: int) -> None:
        del self._drafts[place]
        self.controls.focus = 0

    def _choose_rules(self, name: str) -> None:
        """Keeps the heroes if only the die changes."""
        old_key = self._rules.key
        self._edition = self.app.library.edition(name)
        self.controls.focus = 0
        if self._party_is_own:
            self._drafts = self._own_parties[self._rules.key]
        elif self._rules.key != old_key:
            self._roll_party(len(self._drafts))

    def _next_levelling(self) -> None:
        self._levelling_turns += 1

    def _edit(self, place: int) -> None:
        """Opens the hero in a place, or a new one if it is just past the last."""

        def keep(hero: HeroDraft) -> None:
            if place < len(self._drafts):
                self._drafts[place] = hero
            else:
                self._drafts.append(hero)
            self._own_parties[self._rules.key] = self._drafts
            self.controls.focus = 0

        current = self._drafts[place] if place < len(self._drafts) else None
        taken_names = [hero.name for hero in self._drafts if hero is not current]
        self.app.push(HeroScreen(self.app, self._edition.name, place, current, taken_names, keep))

    def _recruits(self) -> list[Recruit]:
        tier = self._floors[0].heading.tier if self._floors else 1
        return enlist(self._drafts, self._rules, self._edition.catalogue, tier)

    def _start(self) -> None:
        recruits = self._recruits()
        self._begin(Session.begin(self._edition, self._seed, recruits, levelling=self._levelling, floors=self._floors))

    # Drawing

    def draw(self, paint: Painter) -> None:
        title = self._floors[0].heading.title if self._floors else "A new campaign"
        box = draw_window(paint, 1220, 700, title)
        self._draw_foot(paint, box)  # It comes first, so that the focus starts on Begin.
        self._draw_rules(paint, box)
        self._draw_party(paint, box)

    def _draw_foot(self, paint: Painter, box: FRect) -> None:
        button = self.controls.button
        middle = FRect(box.centerx - 100, box.bottom - 54, 200, 40)
        button(paint, middle, "Begin", self._start, Action.CONFIRM, size=17)

        back = partial(self._ask_first_if, bool(self._own_parties), self.app.pop)
        button(paint, middle.move(-212, 0), "Back", back, Action.CANCEL, size=17)

        new_party = partial(self._ask_first_if, self._party_is_own, self._new_party)
        tip = [
            TipLine("Rolls a sound ready-made party, and a new dungeon."),
            aside("A hero with hopeless dice is rolled again."),
        ]
        button(paint, middle.move(212, 0), "New party", new_party, "R", tip=tip, size=17)

        right = FRect(box.right - 258, middle.top, 236, 40)
        tip = [TipLine("The same seed gives the same dungeons, loot and shops. Click to type one.")]
        button(paint, right, f"Seed {self._seed}", self._type_seed, "S", tip=tip, size=16)

        if self._levelling:
            left = FRect(box.left + 22, middle.top, 236, 40)
            tip = [TipLine(self._rules.creation.levelling[self._levelling])]
            button(paint, left, f"Levels by {self._levelling}", self._next_levelling, "V", tip=tip, size=16)

    def _draw_rules(self, paint: Painter, box: FRect) -> None:
        for index, (name, rules) in enumerate(self.app.library.rule_sets.items()):
            tab = FRect(box.centerx - 384 + index * 260, box.top + 58, 248, 38)
            choose = partial(self._choose_rules, name)
            is_chosen = name == self._edition.name
            self.controls.button(paint, tab, rules.title, choose, str(index + 1), chosen=is_chosen, size=17)
        paint.text(self._rules.blurb, (box.centerx, box.top + 113), size=16, anchor="center")
        paint.text(self._rules.sheet.glossary, (box.centerx, box.top + 133), palette.DIM, 14, anchor="center")

    def _draw_party(self, paint: Painter, box: FRect) -> None:
        cards = [FRect(box.left + 22 + place * 297, box.top + 148, 285, 488) for place in range(MOST_HEROES)]
        recruits = self._recruits()
        for place, recruit in enumerate(recruits):
            tumble_seconds = TUMBLE_SECONDS * (1 + place / 5)  # Each hero's dice settle a little after the last's.
            progress = min(1, self._age_of_roll / tumble_seconds)
            draw_recruit_card(paint, cards[place], self._edition, self._drafts[place], recruit, progress)
            self._draw_card_buttons(paint, cards[place], place)
        vacancy = len(recruits)
        if vacancy < MOST_HEROES:
            self.controls.button(paint, cards[vacancy], "Add a hero", partial(self._edit, vacancy), "A", size=18)

    def _draw_card_buttons(self, paint: Painter, card: FRect, place: int) -> None:
        left = FRect(card.left + 10, card.bottom - 42, 168, 32)
        self.controls.button(paint, left, "Make your own", partial(self._edit, place), str(FIRST_HERO_KEY + place))
        right = FRect(left.right + 6, left.top, card.right - left.right - 16, 32)
        remove = partial(self._remove, place) if len(self._drafts) > 1 else None
        self.controls.button(paint, right, "Remove", remove)


def _objection_to_seed(typed: str) -> str | None:
    return None if typed.isdecimal() else "A seed is a whole number."
