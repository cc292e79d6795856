"""Pointing an item: its range, what it would cover, and whom."""

from functools import cache, partial

from game.model.geometry import CARDINALS, Point
from game.model.words import a_chance, capital
from game.session.queries import targeting
from game.session.queries.targeting import Usable
from game.session.session import Session
from game.ui.control.foe_card import odds_text
from game.ui.kit import palette
from game.ui.kit.widgets import TipLine, aside, heading
from game.ui.world.marks import Marks

RANGE_INK, BLAST_INK = (150, 150, 150), (255, 120, 50)


class Aiming:
    def __init__(self, session: Session, way: Usable) -> None:
        self._session, self.way = session, way
        self._range = targeting.in_range(session.view, way)
        self._around = {at.plus(way) for at in self._range for way in CARDINALS}
        self.spots = targeting.likely_spots(session, way)
        self.preview = cache(partial(targeting.preview, session, way))

    def spot_after(self, at: Point | None) -> Point:
        if not self.spots:
            return at or self.way.hero.who.at
        return self.spots[(self.spots.index(at) + 1) % len(self.spots) if at in self.spots else 0]

    @property
    def banner(self) -> str:
        return f"{self.way.hero.who.name} aims the {self.way.item.kind.name}: point with the mouse or the arrows"

    def draw(self, marks: Marks, at: Point) -> None:
        shot, origin = self.preview(at), self.way.hero.who.at
        marks.wash(self._range.difference(shot.tiles), RANGE_INK, 0.22)
        marks.limits(self._range, self._around, palette.TEXT)
        marks.wash(shot.tiles, BLAST_INK, 0.38)
        marks.brackets(origin, palette.GOLD)
        if shot.command:
            marks.line_of_flight(origin, at, palette.GOLD)
        marks.brackets(at, palette.BLOOD if shot.command else palette.DIM)

    def tip(self, at: Point, press: str) -> list[TipLine]:
        shot, way = self.preview(at), self.way
        lines = [heading(way.item.kind.heading)]
        if way.item.kind.power:
            lines.append(aside(way.item.kind.power.text))
        if way.aim.shape == "creature" and not self.spots:
            lines.append(TipLine("No foe is within the white line.", palette.BAD))
        if way.chance is not None:
            lines.append(TipLine(f"{way.hero.who.name} has {a_chance(way.chance)} to read it.", palette.SKY))
        for who, odds in sorted(shot.caught, key=lambda caught: not caught[0].hero)[:8]:
            lines.append(
                TipLine(
                    f"{capital(who.name)}: {odds_text(odds) if odds else 'affected'}",
                    palette.BAD if who.hero else palette.GOOD,
                )
            )
        return [
            *lines,
            TipLine(shot.refusal, palette.BAD) if shot.refusal else TipLine(f"{press}: {way.verb}", palette.GOLD),
        ]
