"""How the campaign ended, with the roll that killed each hero who fell."""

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
from game.ui.kit.app import App
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.way_out import WayOut
from game.ui.world.actors import portrait

FATE_WIDTH, FATE_HEIGHT, GAP = 580, 160, 10
SURVIVOR_WIDTH = 210


class EndingScreen(Screen):
    overlay = True
    has_focus = False

    def __init__(
        self,
        app: App,
        session: Session,
        way_out: WayOut,
        order: Callable[[Command], object],
        leave: Callable[[Callable[[], object]], object],
    ) -> None:
        super().__init__(app)
        self._view, self._fates, self._way_out = session.view, session.game_log.fates[-4:], way_out
        self._order = order
        self._leave = leave
        self._fates = [] if session.view.heroes else self._fates
        self._lost = len(session.game_log.fates)

    def draw(self, paint: Painter) -> None:
        view, fates = self._view, self._fates
        escaped, rows = bool(view.heroes), (len(fates) + 1) // 2
        survivors_height = escaped * (96 if rows > 1 else 200)
        box = paint.centred(
            2 * FATE_WIDTH + 50 if len(fates) > 1 else 920, 262 + survivors_height + rows * (FATE_HEIGHT + GAP)
        )
        ink, middle = palette.GOLD if escaped else palette.BAD, box.centerx
        paint.box(box, palette.BACKDROP, ink, 10)
        paint.text(
            ("Victory!" if view.adventure or not view.ending else "The last delve is done")
            if escaped
            else "The party has fallen",
            (middle, box.top + 42),
            ink,
            38,
            "title",
            anchor="center",
        )
        names = joined([hero.who.name for hero in view.heroes])
        ordeal = view.adventure or f"{counted(view.cleared, 'dungeon')}, and Lanternwick sleeps sound"
        story = (
            f"{names} came through {ordeal}. " + f"{counted(self._lost, 'hero')} fell on the way." * bool(self._lost)
            if escaped
            else f"None came back from floor {view.depth} of {view.dungeon}."
        )
        paint.text(story, (middle, box.top + 84), size=17, anchor="center", within=box.width - 40)
        y = box.top + 106
        for index, hero in enumerate(view.heroes):
            left = middle + (index - len(view.heroes) / 2) * SURVIVOR_WIDTH
            _draw_survivor(paint, FRect(left + 4, y, SURVIVOR_WIDTH - 8, survivors_height - GAP), hero)
        for index, fate in enumerate(fates):
            alone = index == len(fates) - 1 and index % 2 == 0
            x = middle - FATE_WIDTH / 2 if alone else middle + (5 if index % 2 else -FATE_WIDTH - 5)
            _draw_fate(
                paint, FRect(x, y + survivors_height + index // 2 * (FATE_HEIGHT + GAP), FATE_WIDTH, FATE_HEIGHT), fate
            )
        self._draw_record(paint, middle, box.bottom - 120)
        button = FRect(middle - 226, box.bottom - 62, 220, 42)
        over: list[tuple[str, Callable[[], object], str]] = [
            (self._way_out.label, partial(self._leave, self._way_out.go), "Enter")
        ]
        if not self._way_out.is_a_trial:
            over.append(("Quit", partial(self._leave, self.app.quit), "Q"))
        crossroads: list[tuple[str, Callable[[], object], str]] = [
            ("Delve on", partial(self._choose, "delve on"), "D"),
            ("Retire", partial(self._choose, "retire"), "R"),
        ]
        for index, (label, press, key) in enumerate(choices := crossroads if view.town and not view.ending else over):
            self.controls.button(
                paint, button.move(232 * (index + 1 - len(choices) / 2), 0), label, press, key, size=16
            )
        paint.text(
            f"Seed {view.seed}", (box.right - 24, button.centery), palette.FAINT, 14, anchor="midright", within=200
        )

    def _choose(self, deal: str) -> None:
        self.app.pop()
        self._order(Trade(deal))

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


def _draw_survivor(paint: Painter, rect: FRect, hero: HeroView) -> None:
    """With the gear that they carried out, where there is the height for it."""
    paint.box(rect)
    paint.icon(portrait(hero), (rect.left + 50, rect.top + 44), 64)
    paint.text(hero.who.name, (rect.left + 94, rect.top + 44), size=18, face="bold", within=rect.width - 100)
    gear = [item.kind.sprite for item in hero.items if not item.kind.small] if rect.height > 150 else []
    for index, key in enumerate(gear[:10]):
        paint.icon(key, (rect.left + 25 + index % 5 * 38, rect.top + 116 + index // 5 * 42), 32)


def _draw_fate(paint: Painter, rect: FRect, fate: Fate) -> None:
    paint.box(rect)
    paint.icon(fate.hero.sprite, (rect.left + 28, rect.top + 24), 32)
    paint.icon(fate.sprite, (rect.right - 28, rect.top + 24), 32)
    story = f"{fate.hero.name}{', starving,' * fate.hero.hungry} fell to {fate.killer}."
    paint.text(story, (rect.left + 52, rect.top + 24), size=16, face="bold", within=rect.width - 104)
    draw_roll(paint, fate.roll, FRect(rect.left + 14, rect.top + 44, rect.width - 28, 108), palette.BAD)
