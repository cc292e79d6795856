"""Chooses the rules, and rolls the party in the open."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.loading import shipped_catalogue
from game.model.recruit import Recruit
from game.model.words import capital
from game.rules import RULE_SETS
from game.session.session import Session, random_seed, rolled_party
from game.ui import palette
from game.ui.app import App, Screen
from game.ui.painter import Painter
from game.ui.rolls import draw_handful

TUMBLE_SECONDS = 0.6


class NewGameScreen(Screen):
    overlay = True

    def __init__(self, app: App, begin: Callable[[Session], object]) -> None:
        super().__init__(app)
        self._begin = begin
        self._roll(next(iter(RULE_SETS)), random_seed())

    @property
    def busy(self) -> bool:
        return self._age < 2 * TUMBLE_SECONDS

    def _roll(self, rules: str, seed: int) -> None:
        self._rules, self._seed, self._age = rules, seed, 0.0
        self._party = rolled_party(rules, seed)
        self.controls.focus = 0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, paint: Painter) -> None:
        box, button = paint.centred(1180, 664), self.controls.button
        paint.box(box, palette.BACKDROP, palette.GOLD, 10)
        paint.text("A new delve", (box.centerx, box.top + 34), palette.GOLD, 26, "title", anchor="center")
        row = FRect(box.centerx - 110, box.bottom - 62, 220, 42)
        button(paint, row, "Begin", lambda: self._begin(Session.begin(self._rules, self._seed)), "Enter", size=17)
        button(paint, row.move(-232, 0), "Back", self.app.pop, "Esc", size=17)
        button(paint, row.move(232, 0), "Roll again", lambda: self._roll(self._rules, random_seed()), "R", size=17)
        paint.text(f"Seed {self._seed}", (box.right - 24, row.centery), palette.FAINT, 14, anchor="midright")
        for index, (name, rules) in enumerate(RULE_SETS.items()):
            tab = FRect(box.centerx - 384 + index * 260, box.top + 60, 248, 40)
            choose = partial(self._roll, name, self._seed)
            button(paint, tab, rules.title, choose, str(index + 1), chosen=name == self._rules, size=17)
        paint.text(RULE_SETS[self._rules].blurb, (box.centerx, box.top + 118), size=16, anchor="center")
        for index, recruit in enumerate(self._party):
            card = FRect(box.left + 22 + index * 287, box.top + 152, 275, 406)
            self._draw_recruit(paint, card, recruit, min(1, self._age / (TUMBLE_SECONDS * (1 + index / 5))))
        paint.text(RULE_SETS[self._rules].glossary, (box.centerx, box.top + 138), palette.DIM, 14, anchor="center")
        assert self._party[0].roll
        paint.text(self._party[0].roll.sentence, (box.centerx, box.top + 579), palette.DIM, 14, anchor="center")

    def _draw_recruit(self, paint: Painter, card: FRect, recruit: Recruit, progress: float) -> None:
        assert recruit.roll
        gear = [shipped_catalogue(self._rules).items[key] for key in recruit.gear]
        held = (f"held_{kind.key}" for kind in gear if kind.place in ("hand", "off hand"))
        paint.box(card)
        paint.icon((recruit.look, *held), (card.centerx, card.top + 52), 80)
        paint.text(recruit.name, (card.centerx, card.top + 112), size=20, face="bold", anchor="center")
        kit = capital(", ".join(kind.name for kind in gear))
        paint.text(kit, (card.centerx, card.top + 136), palette.DIM, 14, anchor="center", within=card.width - 16)
        handfuls = recruit.roll.handfuls
        step, label_width = 244 / len(handfuls), max(paint.width(handful.label, 14) for handful in handfuls)
        size = min(step - 7, (card.width - label_width - 84) / 3.66)
        for index, handful in enumerate(handfuls):
            y = card.top + 154 + (index + 0.5) * step
            paint.text(handful.label, (card.left + 14, y), size=14)
            draw_handful(paint, handful, card.left + label_width + 26, y, size, progress)
