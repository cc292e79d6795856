"""Makes one hero: the dice, the name, the look, the kit, and whatever the rule set lets one choose."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from pygame import FRect

from game.content.party import LONGEST_NAME, HeroDraft, draft, outfitted
from game.model.catalogue import Catalogue
from game.model.dice import Roll
from game.model.items import TORCH
from game.model.recruit import Recruit
from game.model.ruleset import Choices, Dial, Fighter
from game.model.words import capital, counted, sentence, tally
from game.ui.heroes.editing import HeroEditor
from game.ui.hud.cards import item_tip
from game.ui.hud.rolls import draw_handful
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.controls import Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.settings import TIME_TAKEN
from game.ui.kit.sound import speaker
from game.ui.kit.text_box import TypingScreen
from game.ui.kit.widgets import draw_lines, draw_window

TUMBLE_SECONDS = 0.6
THREE_DICE_WIDE = 3.66
"""Three dice and their gaps are so many times as wide as one die."""
PANEL_HEIGHT = 572
NOTE_HEIGHT = 21


def figure_of(catalogue: Catalogue, recruit: Recruit) -> tuple[str, ...]:
    """Returns the layers of a recruit's picture: their look, and what they hold."""
    gear = [catalogue.items[key] for key in recruit.gear]
    held = [kind.held_sprite for kind in gear if kind.place in ("hand", "off hand")]
    return (recruit.look, *held)


def _kit_keys(recruit: Recruit) -> list[str]:
    """Lists all that a recruit brings. Torches go by the size of the party, so they are left out."""
    return [key for key in (*recruit.gear, *recruit.supplies) if key != TORCH]


def kit_of(catalogue: Catalogue, recruit: Recruit) -> str:
    """Returns a sentence that lists a recruit's kit."""
    return sentence(tally(catalogue.items[key].name for key in _kit_keys(recruit)))


def draw_scores(paint: Painter, rect: FRect, roll: Roll, progress: float) -> None:
    """Draws a new hero's dice, with a row for each score. They tumble until `progress` reaches 1."""
    step = rect.height / len(roll.handfuls)
    label_width = max(paint.width(handful.label, 14) for handful in roll.handfuls)
    size = min(step - 6, (rect.width - label_width - 56) / THREE_DICE_WIDE)
    for index, handful in enumerate(roll.handfuls):
        y = rect.top + (index + 0.5) * step
        paint.text(handful.label, (rect.left, y), size=14)
        draw_handful(paint, handful, rect.left + label_width + 12, y, size, progress)


def aged(app: App, age: float, seconds: float) -> float:
    """Returns how long dice have been tumbling after some more seconds, at the player's dice speed."""
    pace = TIME_TAKEN[app.settings.values.dice_speed]
    return age + seconds / pace if pace else math.inf


class HeroScreen(Screen):
    """Opens on the given hero, or rolls one for this place in the party. It hands the result to `keep`."""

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
        edition = app.library.edition(rules_name)
        self._rules = edition.rules
        self._catalogue = edition.catalogue
        self._keep = keep
        self._age = TUMBLE_SECONDS if hero else 0.0
        rng = Random()
        hero = hero or draft(rng, edition.rules, edition.catalogue, place, sound=False)
        self._editor = HeroEditor(edition, rng, hero, taken)

    @property
    def busy(self) -> bool:
        return self._age < TUMBLE_SECONDS

    def update(self, seconds: float) -> None:
        self._age = aged(self.app, self._age, seconds)

    def _roll_again(self) -> None:
        self._editor.roll_again()
        speaker.play("dice")
        self._age = 0.0

    def _type_name(self) -> None:
        editor = self._editor
        self.app.push(TypingScreen(self.app, "Name your hero", LONGEST_NAME, editor.objection_to, editor.rename))

    def _done(self) -> None:
        self.app.pop()
        self._keep(self._editor.hero)

    def draw(self, paint: Painter) -> None:
        box = draw_window(paint, 1220, 700, "Make a hero")
        choices = self._editor.choices
        top = box.top + 62
        self._draw_person(paint, FRect(box.left + 22, top, 270, PANEL_HEIGHT))
        self._draw_dice(paint, FRect(box.left + 302, top, 340, PANEL_HEIGHT))
        self._draw_choices(paint, FRect(box.left + 652, top, 546, PANEL_HEIGHT), choices)
        button = FRect(box.centerx + 6, box.bottom - 54, 220, 40)
        if choices.unspent:
            self.controls.button(paint, button, f"{choices.unspent} still to choose", None, "D", size=16)
        else:
            self.controls.button(paint, button, "Keep this hero", self._done, "D", size=16)
        self.controls.button(paint, button.move(-232, 0), "Cancel", self.app.pop, Action.CANCEL, size=16)
        paint.text("Up and Down choose; Left and Right change", (box.left + 24, button.centery), palette.FAINT, 13)

    def _draw_person(self, paint: Painter, rect: FRect) -> None:
        editor = self._editor
        hero = editor.hero
        recruit = outfitted(hero, self._rules, self._catalogue)
        paint.box(rect)
        paint.icon(figure_of(self._catalogue, recruit), (rect.centerx, rect.top + 84), 128)
        middle = rect.centerx, rect.top + 176
        paint.text(hero.name, middle, size=22, face="bold", anchor="center", within=rect.width - 20)
        row = FRect(rect.left + 12, rect.top + 200, rect.width - 24, 36)
        self.controls.button(paint, row, "Type a name", self._type_name, "T")
        self.controls.button(paint, row.move(0, 42), "Another name", editor.draw_another_name, "A")
        looks = editor.looks
        look = f"Look {looks.index(hero.look) + 1} of {len(looks)}"
        self.controls.stepper(paint, row.move(0, 96), look, editor.turn_look)
        kit = f"{capital(self._catalogue.callings[hero.calling].name)}’s kit"
        self.controls.stepper(paint, row.move(0, 150), kit, editor.turn_kit)
        self._draw_kit(paint, FRect(row.left, row.top + 192, row.width, 26), recruit)

    def _draw_kit(self, paint: Painter, first_line: FRect, recruit: Recruit) -> None:
        counts = Counter(_kit_keys(recruit))
        for index, (key, count) in enumerate(counts.items()):
            kind = self._catalogue.items[key]
            line = first_line.move(0, index * 27)
            label = f"{kind.heading} ×{count}" if count > 1 else kind.heading
            paint.icon(kind.sprite, (line.left + 16, line.centery), 28)
            paint.text(label, (line.left + 38, line.centery), size=14, within=line.width - 40)
            self.controls.add(Hotspot(line, tip=item_tip(self._rules, kind)))

    def _draw_dice(self, paint: Painter, rect: FRect) -> None:
        hero = self._editor.hero
        paint.box(rect)
        progress = min(1, self._age / TUMBLE_SECONDS)
        draw_scores(paint, FRect(rect.left + 16, rect.top + 12, rect.width - 32, 330), hero.roll, progress)
        draw_lines(paint, hero.roll.sentence, FRect(rect.left + 16, rect.top + 346, rect.width - 32, 44), palette.DIM)
        if not self.busy:
            self._draw_stats(paint, rect.left + 16, rect.top + 410, Fighter(hero.name, hero.scores))
        button = FRect(rect.left + 12, rect.bottom - 50, rect.width - 24, 38)
        self.controls.button(paint, button, "Roll again", self._roll_again, "R")

    def _draw_stats(self, paint: Painter, left: float, top: float, fighter: Fighter) -> None:
        rules = self._rules
        for index, (stat, value) in enumerate(rules.sheet.stats(fighter)):
            row, column = divmod(index, 2)
            y = top + row * 24
            label = paint.text(stat, (left + column * 160, y), palette.DIM, 14)
            paint.text(value, (label.right + 6, y), face="bold")
        health = f"{rules.combat.max_health(fighter)} {rules.sheet.health_unit}"
        slots = counted(rules.gear.slots(fighter), "pack slot")
        paint.text(f"{health} · {slots}", (left, top + 82), palette.GOLD, 16, "bold")

    def _draw_choices(self, paint: Painter, rect: FRect, choices: Choices) -> None:
        paint.box(rect)
        paint.text(choices.title, (rect.left + 16, rect.top + 24), palette.GOLD, 17, "bold", within=rect.width - 150)
        button = FRect(rect.right - 122, rect.top + 10, 110, 30)
        self.controls.button(paint, button, "Clear", self._editor.clear_choices, "C", focusable=False)
        heights = [48 + NOTE_HEIGHT * len(dial.notes) for dial in choices.dials]
        gap = (rect.height - 56 - sum(heights)) / len(heights)
        y = rect.top + 52
        for dial, height in zip(choices.dials, heights, strict=True):
            self._draw_dial(paint, rect, y, dial)
            y += height + gap

    def _draw_dial(self, paint: Painter, panel: FRect, y: float, dial: Dial) -> None:
        paint.text(dial.label, (panel.left + 16, y + 18), size=17, face="bold")
        turn = partial(self._editor.turn_dial, dial.key)
        self.controls.stepper(paint, FRect(panel.left + 140, y, 160, 36), dial.value, turn)
        paint.text(dial.remark, (panel.left + 314, y + 18), palette.SKY, within=panel.width - 326)
        for row, (note, applies) in enumerate(dial.notes):
            middle = y + 51 + NOTE_HEIGHT * row
            bullet = FRect(panel.left + 20, middle - 5, 10, 10)
            if applies:
                paint.box(bullet, palette.GOOD, None, 5)
            else:
                paint.box(bullet, None, palette.FAINT, 5)
            ink = palette.GOOD if applies else palette.DIM
            paint.text(note, (panel.left + 38, middle), ink, 14, within=panel.width - 50)
