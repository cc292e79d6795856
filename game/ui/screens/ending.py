"""How the delve ended, with the roll that killed each hero who fell."""

from collections.abc import Callable

from pygame import FRect

from game.model.procedure import MINUTES_PER_TURN
from game.model.words import counted, joined
from game.session.chronicle import Fate
from game.session.session import Session
from game.ui import palette
from game.ui.app import App, Screen
from game.ui.painter import Painter
from game.ui.rolls import draw_roll
from game.ui.world.actors import portrait

FATE = (560, 164)


class EndingScreen(Screen):
    overlay = True

    def __init__(self, app: App, session: Session, to_title: Callable[[], object]) -> None:
        super().__init__(app)
        self._view, self._fates, self._to_title = session.view, session.chronicle.fates, to_title
        self.controls.focus = None

    def draw(self, paint: Painter) -> None:
        view, fates = self._view, self._fates
        escaped, rows, columns = view.ending == "escaped", (len(fates) + 1) // 2, min(2, len(fates))
        box = paint.centred(max(720, columns * (FATE[0] + 12) + 40), 224 + 100 * escaped + rows * (FATE[1] + 12))
        ink = palette.GOLD if escaped else palette.BAD
        paint.box(box, palette.BACKDROP, ink, 10)
        paint.text(
            "Daylight" if escaped else "The party has fallen",
            (box.centerx, box.top + 42),
            ink,
            34,
            "title",
            anchor="center",
        )
        names = joined([hero.who.name for hero in view.heroes])
        story = (
            f"{names} came out of {view.dungeon} alive."
            if escaped
            else f"None came back from floor {view.depth} of {view.dungeon}."
        )
        paint.text(story, (box.centerx, box.top + 84), size=17, anchor="center", within=box.width - 40)
        y = box.top + 108
        for index, hero in enumerate(view.heroes):
            paint.icon(portrait(hero), (box.centerx + (index - (len(view.heroes) - 1) / 2) * 100, y + 46), 80)
        y += 100 * escaped
        for index, fate in enumerate(fates):
            alone = index == len(fates) - 1 and index % 2 == 0
            x = box.centerx - FATE[0] / 2 if alone else box.centerx + (6 if index % 2 else -FATE[0] - 6)
            _draw_fate(paint, FRect((x, y + index // 2 * (FATE[1] + 12)), FATE), fate)
        paint.text(self._tally(), (box.centerx, box.bottom - 98), palette.DIM, anchor="center", within=box.width - 40)
        self.controls.button(
            paint, FRect(box.centerx - 226, box.bottom - 68, 220, 42), "Title screen", self._to_title, "Enter", size=16
        )
        self.controls.button(
            paint, FRect(box.centerx + 6, box.bottom - 68, 220, 42), "Quit", self.app.quit, "Q", size=16
        )

    def _tally(self) -> str:
        view = self._view
        hours, minutes = divmod(view.turn * MINUTES_PER_TURN, 60)
        facts = counted(view.record.rooms_found, "room"), f"{counted(view.record.kills, 'monster')} slain"
        return " · ".join(
            (*facts, f"{view.record.coins_found} gp found", f"{hours} h {minutes} min below", f"seed {view.seed}")
        )


def _draw_fate(paint: Painter, rect: FRect, fate: Fate) -> None:
    paint.box(rect)
    paint.icon(fate.hero.sprite, (rect.left + 28, rect.top + 24), 32)
    paint.icon(fate.killer.sprite, (rect.right - 28, rect.top + 24), 32)
    story = f"{fate.hero.name} fell to {fate.killer.name}’s {fate.weapon}."
    paint.text(story, (rect.left + 52, rect.top + 24), size=16, face="bold", within=rect.width - 104)
    draw_roll(paint, fate.roll, FRect(rect.left + 14, rect.top + 46, rect.width - 28, 108), palette.BAD)
