"""Describes what the party knows to be on a tile."""

from game.model.geometry import Point
from game.model.terrain import Tile
from game.model.words import capital, tally
from game.session.queries import advice
from game.session.session import Session
from game.session.view.snapshots import ThingView, View
from game.ui.hud.cards import hero_tip
from game.ui.kit.tooltips import TipLine, aside, heading

GROUND_NAMES = {
    Tile.WALL: "Wall",
    Tile.CORRIDOR: "Passage",
    Tile.WATER: "Shallow water",
    Tile.DEEP_WATER: "Deep water",
    Tile.CHASM: "Chasm",
    Tile.LAVA: "Lava",
}


def describe_tile(session: Session, view: View, at: Point) -> list[TipLine]:
    """Describes the hero and the things on a tile or, if it is bare, the ground."""
    hero = view.hero_at(at)
    things = view.things_at(at)
    loot = [thing for thing in things if thing.role in ("item", "coins")]
    lines = []
    if hero:
        lines += hero_tip(view, hero)
    if loot:
        lines += _loot_lines(session, loot, underfoot=bool(hero))
    for thing in things:
        is_mere_decoration = thing.role == "flat" and not thing.text
        if thing not in loot and not is_mere_decoration:
            lines += _thing_lines(view, thing)
    return lines or _ground_lines(view, at)


def _loot_lines(session: Session, loot: list[ThingView], *, underfoot: bool) -> list[TipLine]:
    names = [thing.name for thing in loot]
    listed = capital(tally(names))
    if underfoot:
        return [heading("Underfoot"), TipLine(listed)]
    if len(set(names)) > 1:
        return [heading("A pile"), TipLine(listed)]
    first = loot[0]
    lines = [heading(capital(first.name) if len(loot) == 1 else listed)]
    if first.role == "item":
        kind = advice.kind_of(session, first.id)
        lines.append(TipLine(advice.describe(session.view.rules, kind)))
    return lines


def _thing_lines(view: View, thing: ThingView) -> list[TipLine]:
    lines = [heading(_title(view, thing))]
    if thing.text:
        lines.append(TipLine(thing.text))
    return lines


def _title(view: View, thing: ThingView) -> str:
    if thing.role == "stairs":
        return "The way out" if view.last_floor else "Stairs down"
    if thing.state:
        return f"{capital(thing.name)} ({thing.state})"
    return capital(thing.name)


def _ground_lines(view: View, at: Point) -> list[TipLine]:
    room = int(view.chart.room_map[at])
    tile = Tile(view.chart.terrain[at])
    place = GROUND_NAMES.get(tile) or capital(view.rooms.get(room, "a new room"))
    if room in view.searched_rooms:
        place += " (searched)"
    lines = [TipLine(place, face="bold")]
    if room in view.room_sizes:
        lines.append(aside(f"The room is {view.room_sizes[room]}."))
    return lines
