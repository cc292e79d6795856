"""Previews an item that is being aimed: its range, what it would cover, and whom."""

from collections.abc import Iterable
from functools import cache, partial

from game.model.geometry import CARDINALS, Point
from game.model.words import a_chance, capital
from game.session.queries import targeting
from game.session.queries.targeting import Preview, Usable
from game.session.session import Session
from game.ui.control.foe_card import odds_text
from game.ui.kit import palette
from game.ui.kit.tooltips import TipLine, aside, heading
from game.ui.world.marks import Marks

RANGE_INK = (150, 150, 150)
BLAST_INK = (255, 120, 50)
MOST_VICTIMS_LISTED = 8


def around(tiles: Iterable[Point]) -> set[Point]:
    """Returns the tiles that share a side with any of these."""
    return {at.plus(step) for at in tiles for step in CARDINALS}


def spot_after(spots: list[Point], at: Point | None) -> Point | None:
    """Returns the spot that follows `at`, going round. With no spots it returns `at`."""
    if not spots:
        return at
    if at not in spots:
        return spots[0]
    following = (spots.index(at) + 1) % len(spots)
    return spots[following]


class Aiming:
    """Lasts from the choice of an item until it is let fly or put away."""

    def __init__(self, session: Session, way: Usable) -> None:
        self.way = way
        self.verb = capital(way.verb)
        self.needs_no_aim = not way.aim.needs_target
        self._range = targeting.in_range(session.view, way)
        self._around = around(self._range)
        self.spots = targeting.likely_spots(session, way)
        self.preview = cache(partial(targeting.preview, session, way))

    def spot_after(self, at: Point | None) -> Point:
        """Returns the next of the likely spots to aim at, or the first if `at` is none of them."""
        return spot_after(self.spots, at) or self.way.hero.who.at

    def foresight(self, at: Point) -> None:
        """What an item does hangs on its rolls, so the foes' intents are shown as they stand."""

    @property
    def banner(self) -> str:
        """Returns the words to show above the map."""
        return f"{self.way.hero.who.name} aims the {self.way.item.kind.name}: point with the mouse or the arrows"

    def tiles_to_show(self, at: Point) -> set[Point]:
        """Gathers the tiles that nothing should hide while the item is aimed at a tile."""
        return {*self.spots, *self.preview(at).tiles}

    def draw(self, marks: Marks, at: Point) -> None:
        """Marks the range, and what a shot at a tile would cover."""
        shot = self.preview(at)
        origin = self.way.hero.who.at
        marks.wash(self._range.difference(shot.tiles), RANGE_INK, 0.22)
        marks.limits(self._range, self._around, palette.TEXT)
        marks.wash(shot.tiles, BLAST_INK, 0.38)
        marks.brackets(origin, palette.GOLD)
        if shot.command:
            marks.line_of_flight(origin, at, palette.GOLD)
        marks.brackets(at, palette.BLOOD if shot.command else palette.DIM)

    def tip(self, at: Point, press: str) -> list[TipLine]:
        """Describes a shot at a tile, and says what the key or button called `press` would do."""
        shot = self.preview(at)
        way = self.way
        lines = [heading(way.item.kind.heading)]
        if way.item.kind.power:
            lines.append(aside(way.item.kind.power.text))
        if way.aim.shape == "creature" and not self.spots:
            lines.append(TipLine("No foe is within the white line.", palette.BAD))
        if way.chance is not None:
            lines.append(TipLine(f"{way.hero.who.name} has {a_chance(way.chance)} to read it.", palette.SKY))
        lines += _victim_lines(shot)
        if shot.refusal:
            lines.append(TipLine(shot.refusal, palette.BAD))
        else:
            lines.append(TipLine(f"{press}: {way.verb}", palette.GOLD))
        return lines


def _victim_lines(shot: Preview) -> list[TipLine]:
    """Lists whom a shot would catch, with heroes first."""
    heroes = [(who, odds) for who, odds in shot.caught if who.hero]
    foes = [(who, odds) for who, odds in shot.caught if not who.hero]
    lines = []
    for who, odds in (heroes + foes)[:MOST_VICTIMS_LISTED]:
        outcome = odds_text(odds) if odds else "affected"
        lines.append(TipLine(f"{capital(who.name)}: {outcome}", palette.BAD if who.hero else palette.GOOD))
    return lines
