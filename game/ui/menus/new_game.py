"""Chooses the rules and the party. It opens with a ready-made one, rolled in the open."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.party import HeroDraft, enlist, ready_made
from game.content.shipped import LIBRARY, RULE_SETS, shipped_catalogue
from game.model.blueprint import Blueprint
from game.model.recruit import Recruit
from game.model.ruleset import Fighter, RuleSet
from game.model.words import capital, counted
from game.session.session import Session, random_seed
from game.ui.heroes.maker import TUMBLE_SECONDS, HeroScreen, aged, draw_scores, figure_of, kit_of
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.dialog import confirmation
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.sound import speaker
from game.ui.kit.text_box import TypingScreen
from game.ui.kit.widgets import TipLine, aside, draw_lines, draw_window

MOST_HEROES = 4


class NewGameScreen(Screen):
    overlay = True

    def __init__(self, app: App, begin: Callable[[Session], object], floors: Sequence[Blueprint] = ()) -> None:
        super().__init__(app)
        self._floors = floors
        self._begin, self._name, self._seed = begin, next(iter(RULE_SETS)), random_seed()
        self._method = 0
        self._made: dict[str, list[HeroDraft]] = {}
        """Parties that the player has changed, by rule set."""
        self._roll_party(MOST_HEROES)

    @property
    def busy(self) -> bool:
        return self._age < 2 * TUMBLE_SECONDS

    @property
    def _rules(self) -> RuleSet:
        return RULE_SETS[self._name]

    @property
    def _levelling(self) -> str:
        methods = list(self._rules.creation.levelling)
        return methods[self._method % len(methods)] if methods else ""

    @property
    def changes_made(self) -> int:
        """Removing a hero slides the next one's button under the pointer."""
        return MOST_HEROES - len(self._drafts)

    def _roll_party(self, size: int) -> None:
        speaker.play("dice")
        self._drafts, self._age = ready_made(self._seed, self._rules, shipped_catalogue(self._name), size), 0.0

    def _new_party(self) -> None:
        self._made.pop(self._rules.key, None)
        self._seed = random_seed()
        self._roll_party(len(self._drafts))

    def _use_seed(self, digits: str) -> None:
        """Heroes of one's own making are kept."""
        self._seed = int(digits)
        if self._rules.key not in self._made:
            self._roll_party(len(self._drafts))

    def _type_seed(self) -> None:
        self.app.push(
            TypingScreen(
                self.app,
                "Type a seed",
                18,
                lambda typed: None if typed.isdecimal() else "A seed is a whole number.",
                self._use_seed,
            )
        )

    def _unless_heroes_are_lost(self, lost: bool, go: Callable[[], object]) -> None:
        if lost:
            self.app.push(confirmation(self.app, "The heroes that you made here would be lost.", "Discard them", go))
        else:
            go()

    def _remove(self, place: int) -> None:
        del self._drafts[place]
        self.controls.focus = 0

    def _choose_rules(self, name: str) -> None:
        """Changing only the die keeps the heroes."""
        same_heroes, self._name = RULE_SETS[name].key == self._rules.key, name
        self.controls.focus = 0
        if self._rules.key in self._made:
            self._drafts = self._made[self._rules.key]
        elif not same_heroes:
            self._roll_party(len(self._drafts))

    def _next_method(self) -> None:
        self._method += 1

    def _edit(self, place: int) -> None:
        def keep(hero: HeroDraft) -> None:
            self._drafts[place : place + 1] = [hero]
            self._made[self._rules.key], self.controls.focus = self._drafts, 0

        current = self._drafts[place] if place < len(self._drafts) else None
        taken = [hero.name for hero in self._drafts if hero is not current]
        self.app.push(HeroScreen(self.app, self._name, place, current, taken, keep))

    def _recruits(self) -> list[Recruit]:
        return enlist(
            self._drafts,
            self._rules,
            shipped_catalogue(self._name),
            self._floors[0].heading.tier if self._floors else 1,
        )

    def _start(self) -> None:
        self._begin(
            Session.begin(
                LIBRARY.edition(self._name),
                self._seed,
                self._recruits(),
                levelling=self._levelling,
                floors=self._floors,
            )
        )

    def update(self, seconds: float) -> None:
        self._age = aged(self.app, self._age, seconds)

    def draw(self, paint: Painter) -> None:
        box, button, rules = (
            draw_window(paint, 1220, 700, self._floors[0].heading.title if self._floors else "A new campaign"),
            self.controls.button,
            self._rules,
        )
        row = FRect(box.centerx - 100, box.bottom - 54, 200, 40)
        button(paint, row, "Begin", self._start, "Enter", size=17)
        button(
            paint,
            row.move(-212, 0),
            "Back",
            partial(self._unless_heroes_are_lost, bool(self._made), self.app.pop),
            "Esc",
            size=17,
        )
        tip = [
            TipLine("Rolls a sound ready-made party, and a new dungeon."),
            aside("A hero with hopeless dice is rolled again."),
        ]
        button(
            paint,
            row.move(212, 0),
            "New party",
            partial(self._unless_heroes_are_lost, rules.key in self._made, self._new_party),
            "R",
            tip=tip,
            size=17,
        )
        tip = [TipLine("The same seed gives the same dungeons, loot and shops. Click to type one.")]
        button(
            paint,
            FRect(box.right - 258, row.top, 236, 40),
            f"Seed {self._seed}",
            self._type_seed,
            "S",
            tip=tip,
            size=16,
        )
        if self._levelling:
            tip = [TipLine(rules.creation.levelling[self._levelling])]
            button(
                paint,
                FRect(box.left + 22, row.top, 236, 40),
                f"Levels by {self._levelling}",
                self._next_method,
                "V",
                tip=tip,
                size=16,
            )
        for index, (name, choice) in enumerate(RULE_SETS.items()):
            tab = FRect(box.centerx - 384 + index * 260, box.top + 58, 248, 38)
            button(
                paint,
                tab,
                choice.title,
                partial(self._choose_rules, name),
                str(index + 1),
                chosen=name == self._name,
                size=17,
            )
        paint.text(rules.blurb, (box.centerx, box.top + 113), size=16, anchor="center")
        paint.text(rules.sheet.glossary, (box.centerx, box.top + 133), palette.DIM, 14, anchor="center")
        recruits = self._recruits()
        for place in range(min(MOST_HEROES, len(recruits) + 1)):
            card = FRect(box.left + 22 + place * 297, box.top + 148, 285, 488)
            if place < len(recruits):
                self._draw_recruit(paint, card, place, recruits[place])
            else:
                button(paint, card, "Add a hero", partial(self._edit, place), "A", size=18)

    def _draw_recruit(self, paint: Painter, card: FRect, place: int, recruit: Recruit) -> None:
        hero, catalogue = self._drafts[place], shipped_catalogue(self._name)
        paint.box(card)
        paint.icon(figure_of(catalogue, recruit), (card.left + 52, card.top + 48), 80)
        paint.text(recruit.name, (card.left + 102, card.top + 28), size=20, face="bold", within=card.width - 112)
        state = Fighter(hero.name, hero.scores)
        paint.text(
            f"{self._rules.combat.max_health(state)} {self._rules.sheet.health_unit} · {counted(self._rules.gear.slots(state), 'slot')}",
            (card.left + 102, card.top + 76),
            palette.GOLD,
            14,
        )
        role = capital(f"{self._rules.creation.kin(hero.scores) or ''} {catalogue.callings[hero.calling].name}".strip())
        paint.text(role, (card.left + 102, card.top + 54), palette.DIM, within=card.width - 112)
        draw_scores(
            paint,
            FRect(card.left + 14, card.top + 94, card.width - 28, 238),
            hero.roll,
            min(1, self._age / (TUMBLE_SECONDS * (1 + place / 5))),
        )
        draw_lines(
            paint,
            self._rules.creation.choices(hero.scores).summary,
            FRect(card.left + 14, card.top + 336, card.width - 28, 54),
            palette.SKY,
        )
        draw_lines(
            paint,
            kit_of(catalogue, recruit),
            FRect(card.left + 14, card.top + 390, card.width - 28, 50),
            palette.DIM,
            13,
        )
        edit = FRect(card.left + 10, card.bottom - 42, 168, 32)
        self.controls.button(paint, edit, "Make your own", partial(self._edit, place), str(place + 5))
        remove = partial(self._remove, place) if len(self._drafts) > 1 else None
        self.controls.button(paint, FRect(edit.right + 6, edit.top, card.right - edit.right - 16, 32), "Remove", remove)
