"""Tells how the campaign ended, with the roll that killed each hero who fell."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.model.commands import Command, Trade
from game.model.procedure import TURNS_PER_DAY
from game.model.words import counted, joined
from game.session.log.game_log import Fate
from game.session.session import Session
from game.session.view.snapshots import HeroView
from game.ui.hud.rolls import draw_roll
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.bindings import FIXED
from game.ui.kit.dialog import Choice
from game.ui.kit.keymaps import Keymap
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.way_out import WayOut
from game.ui.world.actors import portrait

GAP = 10
FATE_WIDTH = 580
FATE_HEIGHT = 160
MOST_FATES = 4
SURVIVOR_WIDTH = 210
SURVIVOR_HEIGHT = 190
MOST_GEAR = 10
GEAR_PER_ROW = 5
BUTTON_PITCH = 232


class EndingScreen(Screen):
    """Shows the survivors of a victory, or the fates of a party that fell."""

    overlay = True
    has_focus = False
    keymap = Keymap(FIXED)
    """Space confirms nothing here, since the player may still be ending goes with it."""

    def __init__(
        self,
        app: App,
        session: Session,
        way_out: WayOut,
        order: Callable[[Command], object],
        leave: Callable[[Callable[[], object]], object],
    ) -> None:
        super().__init__(app)
        self._view = session.view
        self._way_out = way_out
        self._order = order
        self._leave = leave
        self._fates = [] if session.view.heroes else session.game_log.fates[-MOST_FATES:]
        self._lost = len(session.game_log.fates)

    def draw(self, paint: Painter) -> None:
        has_survivors = bool(self._view.heroes)
        fate_rows = math.ceil(len(self._fates) / 2)
        cards_height = SURVIVOR_HEIGHT + GAP if has_survivors else fate_rows * (FATE_HEIGHT + GAP)
        width = 2 * FATE_WIDTH + 50 if len(self._fates) > 1 else 920
        box = paint.centred(width, 262 + cards_height)
        ink = palette.GOLD if has_survivors else palette.BAD
        paint.box(box, palette.BACKDROP, ink, 10)
        paint.text(self._title(), (box.centerx, box.top + 42), ink, 38, "title", anchor="center")
        paint.text(self._story(), (box.centerx, box.top + 84), size=17, anchor="center", within=box.width - 40)
        self._draw_survivors(paint, box.centerx, box.top + 106)
        self._draw_fates(paint, box.centerx, box.top + 106)
        self._draw_record(paint, box.centerx, box.bottom - 120)
        self._draw_foot(paint, box)

    def _title(self) -> str:
        view = self._view
        if not view.heroes:
            return "The party has fallen"
        if view.ending and not view.adventure:
            return "The last delve is done"
        return "Victory!"

    def _story(self) -> str:
        view = self._view
        if not view.heroes:
            return f"None came back from floor {view.depth} of {view.dungeon}."
        names = joined([hero.who.name for hero in view.heroes])
        ordeal = view.adventure or f"{counted(view.cleared, 'dungeon')}, and Lanternwick sleeps sound"
        story = f"{names} came through {ordeal}. "
        if self._lost:
            story += f"{counted(self._lost, 'hero')} fell on the way."
        return story

    def _draw_survivors(self, paint: Painter, middle: float, top: float) -> None:
        heroes = self._view.heroes
        for index, hero in enumerate(heroes):
            left = middle + (index - len(heroes) / 2) * SURVIVOR_WIDTH
            _draw_survivor(paint, FRect(left + 4, top, SURVIVOR_WIDTH - 8, SURVIVOR_HEIGHT), hero)

    def _draw_fates(self, paint: Painter, middle: float, top: float) -> None:
        """Lays the fates out in pairs, with an odd one in the middle."""
        for index, fate in enumerate(self._fates):
            row, column = divmod(index, 2)
            if column == 1:
                left = middle + GAP / 2
            elif index == len(self._fates) - 1:
                left = middle - FATE_WIDTH / 2
            else:
                left = middle - GAP / 2 - FATE_WIDTH
            _draw_fate(paint, FRect(left, top + row * (FATE_HEIGHT + GAP), FATE_WIDTH, FATE_HEIGHT), fate)

    def _draw_record(self, paint: Painter, middle: float, y: float) -> None:
        record = self._view.record
        days = self._view.turn // TURNS_PER_DAY + 1
        figures = (
            ("coins", f"{record.coins_found} gp", "found"),
            ("skeleton", str(record.kills), "slain"),
            ("door_front", str(record.rooms_found), "room entered" if record.rooms_found == 1 else "rooms entered"),
            ("torch_lit", str(days), "day" if days == 1 else "days"),
        )
        for index, (icon, figure, label) in enumerate(figures):
            x = middle + (index - 2) * 190 + 50
            paint.icon(icon, (x, y + 8), 48)
            paint.text(figure, (x + 32, y - 2), palette.GOLD, 22, "bold", within=125)
            paint.text(label, (x + 32, y + 22), palette.DIM, 14)

    def _draw_foot(self, paint: Painter, box: FRect) -> None:
        choices = self._choices()
        left = box.centerx - len(choices) * BUTTON_PITCH / 2 + 6
        first = FRect(left, box.bottom - 62, 220, 42)
        for index, choice in enumerate(choices):
            button = first.move(index * BUTTON_PITCH, 0)
            self.controls.button(paint, button, choice.label, choice.press, choice.key, size=16)
        seed = f"Seed {self._view.seed}"
        paint.text(seed, (box.right - 24, first.centery), palette.FAINT, 14, anchor="midright", within=200)

    def _choices(self) -> list[Choice]:
        may_go_on = self._view.town and not self._view.ending
        if may_go_on:
            return [
                Choice("Delve on", partial(self._choose, "delve on"), "D"),
                Choice("Retire", partial(self._choose, "retire"), "R"),
            ]
        choices = [Choice(self._way_out.label, partial(self._leave, self._way_out.go), Action.CONFIRM)]
        if not self._way_out.is_a_trial:
            choices.append(Choice("Quit", partial(self._leave, self.app.quit), "Q"))
        return choices

    def _choose(self, deal: str) -> None:
        self.app.pop()
        self._order(Trade(deal))


def _draw_survivor(paint: Painter, rect: FRect, hero: HeroView) -> None:
    """Draws a hero with the gear that they carried out."""
    paint.box(rect)
    paint.icon(portrait(hero), (rect.left + 50, rect.top + 44), 64)
    paint.text(hero.who.name, (rect.left + 94, rect.top + 44), size=18, face="bold", within=rect.width - 100)
    gear = [item.kind.sprite for item in hero.items if not item.kind.small]
    for index, sprite in enumerate(gear[:MOST_GEAR]):
        row, column = divmod(index, GEAR_PER_ROW)
        paint.icon(sprite, (rect.left + 25 + column * 38, rect.top + 116 + row * 42), 32)


def _draw_fate(paint: Painter, rect: FRect, fate: Fate) -> None:
    paint.box(rect)
    paint.icon(fate.hero.sprite, (rect.left + 28, rect.top + 24), 32)
    paint.icon(fate.sprite, (rect.right - 28, rect.top + 24), 32)
    who = f"{fate.hero.name}, starving," if fate.hero.hungry else fate.hero.name
    story = f"{who} fell to {fate.killer}."
    paint.text(story, (rect.left + 52, rect.top + 24), size=16, face="bold", within=rect.width - 104)
    draw_roll(paint, fate.roll, FRect(rect.left + 14, rect.top + 44, rect.width - 28, 108), palette.BAD)
