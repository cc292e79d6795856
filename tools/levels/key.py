"""The words of a map's key: what the game master needs to know of each room."""

from collections import Counter
from collections.abc import Iterable, Iterator
from string import ascii_uppercase
from typing import Literal, NamedTuple, TypeAlias

from game.dungeon.problems import published_gold
from game.dungeon.spots import name_of_spot
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.model.geometry import CARDINALS, Point, inside
from game.model.level import NO_ROOM, AnySpot, DoorSpot, LootSpot, MonsterSpot, NoteSpot, StairsSpot, TrapSpot
from game.model.words import capital, joined, said, tally

Topic: TypeAlias = Literal["heading", "text", "note", "monsters", "loot", "trap", "door", "plain"]
_TOPICS: dict[type, Topic] = {StairsSpot: "plain", LootSpot: "loot", TrapSpot: "trap", DoorSpot: "door"}
_ROLLED = {"any": "item", "magic": "magic item", "gear": "piece of gear"}


class Paragraph(NamedTuple):
    topic: Topic
    text: str


Entry: TypeAlias = list[Paragraph]


def pins(blueprint: Blueprint) -> list[tuple[str, NoteSpot]]:
    """Lettered in reading order, as a spreadsheet's columns are."""

    def letters(index: int) -> str:
        return (letters(index // 26 - 1) if index >= 26 else "") + ascii_uppercase[index % 26]

    notes = sorted((spot for spot in blueprint.spots if isinstance(spot, NoteSpot)), key=lambda spot: spot.at[::-1])
    return [(letters(index), spot) for index, spot in enumerate(notes)]


def entries(blueprint: Blueprint, catalogue: Catalogue) -> list[Entry]:
    """The floor, each room, the passages, then each pin."""
    held: dict[int, list[AnySpot]] = {}
    for spot in blueprint.spots:
        held.setdefault(_room_of(blueprint, spot), []).append(spot)
    found = [_floor(blueprint, catalogue)]
    for index, room in enumerate(blueprint.rooms):
        about = [Paragraph("text", room.text and f"“{room.text}”"), Paragraph("note", room.note)]
        contents = [part for part in (*about, *_contents(held.get(index, []), catalogue)) if part.text]
        found.append([Paragraph("heading", f"{index + 1}. {capital(room.name or 'room')}"), *contents])
    if outside := list(_contents(held.get(NO_ROOM, []), catalogue)):
        found.append([Paragraph("heading", "Passages"), *outside])
    for letter, pin in pins(blueprint):
        found.append([Paragraph("heading", f"{letter}. Note at {tuple(pin.at)}"), Paragraph("note", pin.note)])
    return found


def _floor(blueprint: Blueprint, catalogue: Catalogue) -> Entry:
    heading, (least, most) = blueprint.heading, published_gold(blueprint)
    names = [catalogue.monsters[kind].name for kind in heading.wanderers or ()]
    wanderers = f"those of tier {heading.tier}" if heading.wanderers is None else joined(names) or "none"
    parts = (
        Paragraph("heading", "The whole floor"),
        Paragraph("loot", f"Gold: {blueprint.gold} gp. The published rate gives {least} to {most}."),
        Paragraph("monsters", f"Wanderers: {wanderers}."),
        Paragraph("plain", heading.next and f"The floor below: {heading.next}"),
        Paragraph("note", heading.note),
    )
    return [part for part in parts if part.text]


def _room_of(blueprint: Blueprint, spot: AnySpot) -> int:
    """A door, or whatever else is on a threshold, goes with the first of the rooms beside it."""
    if (own := int(blueprint.room_map[spot.at])) != NO_ROOM:
        return own
    sides = (at for at in map(spot.at.plus, CARDINALS) if inside(blueprint.size, at))
    return int(min({blueprint.room_map.item(at) for at in sides} - {NO_ROOM}, default=NO_ROOM))


def _contents(spots: list[AnySpot], catalogue: Catalogue) -> Iterator[Paragraph]:
    if monsters := [spot for spot in spots if isinstance(spot, MonsterSpot)]:
        yield Paragraph("monsters", f"Monsters: {_band(monsters, catalogue)}.")
    topics = list(_TOPICS)
    for spot in sorted(spots, key=lambda spot: topics.index(type(spot)) if type(spot) in _TOPICS else len(topics)):
        is_plain = type(spot) not in _TOPICS or (isinstance(spot, DoorSpot) and not (spot.secret or spot.fastening))
        if not isinstance(spot, NoteSpot) and (spot.note or not is_plain):
            topic: Topic = "note" if is_plain else _TOPICS[type(spot)]
            yield Paragraph(topic, " ".join(said(_described(spot, catalogue), spot.note)))


def _band(monsters: Iterable[MonsterSpot], catalogue: Catalogue) -> str:
    def remarks(spot: MonsterSpot) -> str:
        found = said(spot.asleep and "asleep", spot.smallest_party > 1 and f"{spot.smallest_party}+ heroes")
        return f" ({', '.join(found)})" * bool(found)

    alike = Counter((name_of_spot(spot, catalogue), remarks(spot)) for spot in monsters)
    return ", ".join(tally([name] * count) + remark for (name, remark), count in alike.items())


def _described(spot: AnySpot, catalogue: Catalogue) -> str:
    name, facts = name_of_spot(spot, catalogue), []
    if isinstance(spot, LootSpot):
        holds = catalogue.chests[spot.chest].holds if spot.chest else ()
        name = name if spot.chest else "loot"
        name = " ".join(said(spot.hidden and "hidden", spot.locked and spot.chest and "locked", name))
        contents = said(
            spot.gold and f"{spot.gold} gp",
            tally(catalogue.items[item].name for item in (*holds, *spot.items)),
            spot.rolled and f"one random {_ROLLED.get(spot.rolled, spot.rolled)}",
        )
        is_empty = not contents and (not spot.chest or catalogue.chests[spot.chest].is_plain)
        facts += said(", ".join(contents), is_empty and "empty")
    if isinstance(spot, DoorSpot | TrapSpot) and spot.well_hidden:
        facts.append("well hidden")
    if (isinstance(spot, DoorSpot) and spot.fastening == "locked") or (isinstance(spot, LootSpot) and spot.locked):
        facts.append(f"opened by the {catalogue.items[spot.key].name}" if spot.key else "no key")
    return f"{capital(name)} {_place(spot.at)}{': ' * bool(facts)}{'; '.join(facts)}."


def _place(at: Point) -> str:
    """It is never split between lines."""
    return f"({at.x},\N{NO-BREAK SPACE}{at.y})"
