"""Makes one hero: the dice, the name, the look, the kit, and whatever the rule set lets one choose."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace
from pygame import FRect

from game.content.party import LONGEST_NAME, HeroDraft, draft, looks_for, outfitted
from game.content.shipped import RULE_SETS, shipped_catalogue
from game.model.catalogue import Catalogue
from game.model.dice import Roll
from game.model.items import TORCH
from game.model.recruit import Recruit
from game.model.ruleset import Choices, Fighter
from game.model.words import capital, counted, sentence, tally, undrawable
from game.ui.hud.cards import item_tip
from game.ui.hud.rolls import draw_handful
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.settings import TIME_TAKEN
from game.ui.kit.sound import speaker
from game.ui.kit.text_box import TypingScreen
from game.ui.kit.widgets import Hotspot, draw_lines, draw_window

TUMBLE_SECONDS = 0.6


def figure_of(catalogue: Catalogue, recruit: Recruit) -> tuple[str, ...]:
    gear = (catalogue.items[key] for key in recruit.gear)
    return (recruit.look, *(kind.held_sprite for kind in gear if kind.place in ("hand", "off hand")))


def kit_of(catalogue: Catalogue, recruit: Recruit) -> str:
    """Torches go by the size of the party, so they are left out."""
    return sentence(tally(catalogue.items[key].name for key in (*recruit.gear, *recruit.supplies) if key != TORCH))


def draw_scores(paint: Painter, rect: FRect, roll: Roll, progress: float) -> None:
    step, label_width = (
        rect.height / len(roll.handfuls),
        max(paint.width(handful.label, 14) for handful in roll.handfuls),
    )
    size = min(step - 6, (rect.width - label_width - 56) / 3.66)
    for index, handful in enumerate(roll.handfuls):
        y = rect.top + (index + 0.5) * step
        paint.text(handful.label, (rect.left, y), size=14)
        draw_handful(paint, handful, rect.left + label_width + 12, y, size, progress)


def _turned(options: Sequence[str], current: str, by: int) -> str:
    return options[(options.index(current) + by) % len(options)]


def aged(app: App, age: float, seconds: float) -> float:
    """How long dice have been tumbling, at the player's dice speed."""
    pace = TIME_TAKEN[app.settings.values.dice_speed]
    return age + seconds / pace if pace else math.inf


class HeroScreen(Screen):
    overlay = True
    is_a_form = True

    def __init__(
        self,
        app: App,
        rules_name: str,
        place: int,
        hero: HeroDraft | None,
        taken: Sequence[str],
        keep: Callable[[HeroDraft], object],
    ) -> None:
        super().__init__(app)
        self._rules, self._catalogue, self._rng = RULE_SETS[rules_name], shipped_catalogue(rules_name), Random()
        self._place, self._taken, self._keep = place, taken, keep
        self._hero, self._age = hero or self._rolled(), TUMBLE_SECONDS if hero else 0.0
        self._named_by_hand = False
        if self._hero.name in taken:
            self._other_name()

    @property
    def busy(self) -> bool:
        return self._age < TUMBLE_SECONDS

    def update(self, seconds: float) -> None:
        self._age = aged(self.app, self._age, seconds)

    def _rolled(self) -> HeroDraft:
        return draft(self._rng, self._rules, self._catalogue, self._place, sound=False)

    def _roll_again(self) -> None:
        """Keeps each choice that the new dice still allow."""
        rolled, rules, old = self._rules.creation.roll_hero(self._rng), self._rules, self._hero.scores
        scores = rolled.scores
        for dial in rules.creation.choices(old).dials:
            for _ in range(old.get(dial.key, 0)):
                scores = rules.creation.turn_dial(scores, dial.key, 1)
        speaker.play("dice")
        self._hero, self._age = replace(self._hero, scores=scores, roll=rolled.roll), 0.0

    def _other_name(self) -> None:
        names = [
            name for name in self._catalogue.looks[self._hero.look].names if name not in (*self._taken, self._hero.name)
        ]
        self._hero = replace(self._hero, name=self._rng.choice(names))

    def _type_name(self) -> None:
        taken = [name.casefold() for name in self._taken]
        self.app.push(
            TypingScreen(
                self.app,
                "Name your hero",
                LONGEST_NAME,
                lambda name: (
                    "Another hero has that name."
                    if name.casefold() in taken
                    else next((f"The game’s letters have no {letter}." for letter in undrawable(name)), None)
                ),
                self._rename,
            )
        )

    def _clear_choices(self) -> None:
        for dial in self._rules.creation.choices(self._hero.scores).dials:
            while (
                scores := self._rules.creation.turn_dial(self._hero.scores, dial.key, -1)
            ) != self._hero.scores and self._rules.creation.choices(scores).unspent > self._rules.creation.choices(
                self._hero.scores
            ).unspent:
                self._hero = replace(self._hero, scores=scores)

    def _rename(self, name: str) -> None:
        self._hero, self._named_by_hand = replace(self._hero, name=name), True

    def _wear_look(self, look: str) -> None:
        self._hero = replace(self._hero, look=look)
        if not self._named_by_hand and self._hero.name not in self._catalogue.looks[look].names:
            self._other_name()

    def _turn_look(self, by: int) -> None:
        self._wear_look(_turned(looks_for(self._rules, self._catalogue, self._hero.scores), self._hero.look, by))

    def _turn_kit(self, by: int) -> None:
        self._hero = replace(self._hero, calling=_turned(list(self._catalogue.callings), self._hero.calling, by))

    def _turn_dial(self, key: str, by: int) -> None:
        self._hero = replace(self._hero, scores=self._rules.creation.turn_dial(self._hero.scores, key, by))
        if self._hero.look not in (looks := looks_for(self._rules, self._catalogue, self._hero.scores)):
            self._wear_look(looks[0])

    def _done(self) -> None:
        self.app.pop()
        self._keep(self._hero)

    def draw(self, paint: Painter) -> None:
        box, button = draw_window(paint, 1220, 700, "Make a hero"), self.controls.button
        choices, top, height = self._rules.creation.choices(self._hero.scores), box.top + 62, 572
        self._draw_person(paint, FRect(box.left + 22, top, 270, height))
        self._draw_dice(paint, FRect(box.left + 302, top, 340, height))
        self._draw_choices(paint, FRect(box.left + 652, top, 546, height), choices)
        row = FRect(box.centerx + 6, box.bottom - 54, 220, 40)
        button(
            paint,
            row,
            f"{choices.unspent} still to choose" if choices.unspent else "Keep this hero",
            None if choices.unspent else self._done,
            "D",
            size=16,
        )
        button(paint, row.move(-232, 0), "Cancel", self.app.pop, "Esc", size=16)
        paint.text("Up and Down choose; Left and Right change", (box.left + 24, row.centery), palette.FAINT, 13)

    def _draw_person(self, paint: Painter, rect: FRect) -> None:
        hero, controls, catalogue = self._hero, self.controls, self._catalogue
        recruit = outfitted(hero, self._rules, catalogue)
        paint.box(rect)
        paint.icon(figure_of(catalogue, recruit), (rect.centerx, rect.top + 84), 128)
        paint.text(
            hero.name, (rect.centerx, rect.top + 176), size=22, face="bold", anchor="center", within=rect.width - 20
        )
        row = FRect(rect.left + 12, rect.top + 200, rect.width - 24, 36)
        controls.button(paint, row, "Type a name", self._type_name, "T")
        controls.button(paint, row.move(0, 42), "Another name", self._other_name, "A")
        looks = looks_for(self._rules, catalogue, hero.scores)
        controls.stepper(paint, row.move(0, 96), f"Look {looks.index(hero.look) + 1} of {len(looks)}", self._turn_look)
        controls.stepper(
            paint, row.move(0, 150), f"{capital(catalogue.callings[hero.calling].name)}’s kit", self._turn_kit
        )
        kinds = [catalogue.items[key] for key in dict.fromkeys((*recruit.gear, *recruit.supplies)) if key != TORCH]
        for index, kind in enumerate(kinds):
            line = FRect(row.left, row.top + 192 + index * 27, row.width, 26)
            count = (*recruit.gear, *recruit.supplies).count(kind.key)
            paint.icon(kind.sprite, (line.left + 16, line.centery), 28)
            paint.text(
                kind.heading + f" ×{count}" * (count > 1),
                (line.left + 38, line.centery),
                size=14,
                within=line.width - 40,
            )
            controls.add(Hotspot(line, tip=item_tip(self._rules, kind)))

    def _draw_dice(self, paint: Painter, rect: FRect) -> None:
        hero, rules = self._hero, self._rules
        paint.box(rect)
        draw_scores(
            paint,
            FRect(rect.left + 16, rect.top + 12, rect.width - 32, 330),
            hero.roll,
            min(1, self._age / TUMBLE_SECONDS),
        )
        draw_lines(paint, hero.roll.sentence, FRect(rect.left + 16, rect.top + 346, rect.width - 32, 44), palette.DIM)
        if not self.busy:
            state = Fighter(hero.name, hero.scores)
            for index, (stat, value) in enumerate(rules.sheet.stats(state)):
                x, y = rect.left + 16 + index % 2 * 160, rect.top + 410 + index // 2 * 24
                paint.text(value, (paint.text(stat, (x, y), palette.DIM, 14).right + 6, y), face="bold")
            paint.text(
                f"{rules.combat.max_health(state)} {rules.sheet.health_unit} · {counted(rules.gear.slots(state), 'pack slot')}",
                (rect.left + 16, rect.top + 492),
                palette.GOLD,
                16,
                "bold",
            )
        self.controls.button(
            paint, FRect(rect.left + 12, rect.bottom - 50, rect.width - 24, 38), "Roll again", self._roll_again, "R"
        )

    def _draw_choices(self, paint: Painter, rect: FRect, choices: Choices) -> None:
        paint.box(rect)
        paint.text(choices.title, (rect.left + 16, rect.top + 24), palette.GOLD, 17, "bold", within=rect.width - 150)
        self.controls.button(
            paint, FRect(rect.right - 122, rect.top + 10, 110, 30), "Clear", self._clear_choices, "C", focusable=False
        )
        heights = [48 + 21 * len(dial.notes) for dial in choices.dials]
        y, spare = rect.top + 52, (rect.height - 56 - sum(heights)) / len(heights)
        for dial, height in zip(choices.dials, heights, strict=True):
            paint.text(dial.label, (rect.left + 16, y + 18), size=17, face="bold")
            self.controls.stepper(
                paint, FRect(rect.left + 140, y, 160, 36), dial.value, partial(self._turn_dial, dial.key)
            )
            paint.text(dial.remark, (rect.left + 314, y + 18), palette.SKY, within=rect.width - 326)
            for row, (note, applies) in enumerate(dial.notes):
                middle = y + 51 + 21 * row
                paint.box(
                    FRect(rect.left + 20, middle - 5, 10, 10),
                    palette.GOOD if applies else None,
                    None if applies else palette.FAINT,
                    5,
                )
                paint.text(
                    note, (rect.left + 38, middle), palette.GOOD if applies else palette.DIM, 14, within=rect.width - 50
                )
            y += height + spare
