"""Writes the words of a map's key: what the game master needs to know of each room."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from string import ascii_uppercase
from typing import Literal, NamedTuple, TypeAlias

from game.dungeon.problems import published_gold
from game.dungeon.spots import name_of_spot
from game.model.blueprint import Blueprint, Heading
from game.model.catalogue import Catalogue
from game.model.geometry import CARDINALS, Point, inside
from game.model.level import NO_ROOM, AnySpot, DoorSpot, LootSpot, MonsterSpot, NoteSpot, StairsSpot, TrapSpot
from game.model.words import capital, joined, tally

Topic: TypeAlias = Literal["heading", "text", "note", "monsters", "loot", "trap", "door", "plain"]
"""A paragraph's topic decides its colour."""
_TOPICS: dict[type, Topic] = {StairsSpot: "plain", LootSpot: "loot", TrapSpot: "trap", DoorSpot: "door"}
"""A room's things are listed in this order, and any other sort comes last."""
_ROLLED_NOUNS = {"any": "item", "magic": "magic item", "gear": "piece of gear"}


class Paragraph(NamedTuple):
    """Holds one paragraph of the key."""

    topic: Topic
    text: str


Entry: TypeAlias = list[Paragraph]
"""An entry is a heading and the paragraphs under it."""


def pins(blueprint: Blueprint) -> list[tuple[str, NoteSpot]]:
    """Returns the notes in reading order, each with its letter."""
    notes = [spot for spot in blueprint.spots if isinstance(spot, NoteSpot)]
    notes.sort(key=lambda note: (note.at.y, note.at.x))
    return [(_letters(index), note) for index, note in enumerate(notes)]


def _letters(index: int) -> str:
    """Counts as a spreadsheet's columns do, from A to Z and then from AA."""
    rounds, letter = divmod(index, len(ascii_uppercase))
    prefix = _letters(rounds - 1) if rounds else ""
    return prefix + ascii_uppercase[letter]


def entries(blueprint: Blueprint, catalogue: Catalogue) -> list[Entry]:
    """Returns an entry for the floor, for each room, for the passages, and then for each pin."""
    spots_by_room: dict[int, list[AnySpot]] = defaultdict(list)
    for spot in blueprint.spots:
        spots_by_room[_room_of(blueprint, spot)].append(spot)

    found = [_floor_entry(blueprint, catalogue)]
    for index, room in enumerate(blueprint.rooms):
        entry = [Paragraph("heading", f"{index + 1}. {capital(room.name or 'room')}")]
        if room.text:
            entry.append(Paragraph("text", f"“{room.text}”"))
        if room.note:
            entry.append(Paragraph("note", room.note))
        entry += _contents(spots_by_room[index], catalogue)
        found.append(entry)
    in_passages = list(_contents(spots_by_room[NO_ROOM], catalogue))
    if in_passages:
        found.append([Paragraph("heading", "Passages"), *in_passages])
    for letter, pin in pins(blueprint):
        found.append([Paragraph("heading", f"{letter}. Note at {tuple(pin.at)}"), Paragraph("note", pin.note)])
    return found


def _floor_entry(blueprint: Blueprint, catalogue: Catalogue) -> Entry:
    heading = blueprint.heading
    least, most = published_gold(blueprint)
    entry = [
        Paragraph("heading", "The whole floor"),
        Paragraph("loot", f"Gold: {blueprint.gold} gp. The published rate gives {least} to {most}."),
        Paragraph("monsters", f"Wanderers: {_wanderers(heading, catalogue)}."),
    ]
    if heading.next:
        entry.append(Paragraph("plain", f"The floor below: {heading.next}"))
    if heading.note:
        entry.append(Paragraph("note", heading.note))
    return entry


def _wanderers(heading: Heading, catalogue: Catalogue) -> str:
    if heading.wanderers is None:
        return f"those of tier {heading.tier}"
    return joined([catalogue.monsters[kind].name for kind in heading.wanderers]) or "none"


def _room_of(blueprint: Blueprint, spot: AnySpot) -> int:
    """Returns a thing's room. A door, or whatever else is on a threshold, goes with the first room beside it."""
    own_room = int(blueprint.room_map[spot.at])
    if own_room != NO_ROOM:
        return own_room
    sides = [at for at in map(spot.at.plus, CARDINALS) if inside(blueprint.size, at)]
    rooms_beside = {blueprint.room_map.item(at) for at in sides} - {NO_ROOM}
    return int(min(rooms_beside, default=NO_ROOM))


def _contents(spots: list[AnySpot], catalogue: Catalogue) -> Iterator[Paragraph]:
    """Yields a paragraph for all the monsters, and one for each thing that matters or has a note."""
    monsters = [spot for spot in spots if isinstance(spot, MonsterSpot)]
    if monsters:
        yield Paragraph("monsters", f"Monsters: {_monster_list(monsters, catalogue)}.")
    for spot in sorted(spots, key=_listing_order):
        if isinstance(spot, NoteSpot):
            continue  # A pin has an entry of its own.
        topic = _topic_of(spot)
        if spot.note:
            yield Paragraph(topic or "note", f"{_described(spot, catalogue)} {spot.note}")
        elif topic:
            yield Paragraph(topic, _described(spot, catalogue))


def _listing_order(spot: AnySpot) -> int:
    sorts = list(_TOPICS)
    return sorts.index(type(spot)) if type(spot) in sorts else len(sorts)


def _topic_of(spot: AnySpot) -> Topic | None:
    """Returns None for a thing that is not worth a paragraph by itself."""
    if isinstance(spot, DoorSpot) and not (spot.secret or spot.fastening):
        return None
    return _TOPICS.get(type(spot))


def _monster_list(monsters: Iterable[MonsterSpot], catalogue: Catalogue) -> str:
    alike = Counter((name_of_spot(monster, catalogue), _remarks_on(monster)) for monster in monsters)
    return ", ".join(tally([name] * count) + remarks for (name, remarks), count in alike.items())


def _remarks_on(monster: MonsterSpot) -> str:
    remarks = []
    if monster.guards:
        remarks.append("on guard")
    if monster.asleep:
        remarks.append("asleep")
    if monster.smallest_party > 1:
        remarks.append(f"{monster.smallest_party}+ heroes")
    return f" ({', '.join(remarks)})" if remarks else ""


def _described(spot: AnySpot, catalogue: Catalogue) -> str:
    """Returns a sentence such as "Locked door (10, 6): opened by the iron key."."""
    name = _loot_name(spot, catalogue) if isinstance(spot, LootSpot) else name_of_spot(spot, catalogue)
    subject = f"{capital(name)} {_place(spot.at)}"
    facts = "; ".join(_facts_about(spot, catalogue))
    return f"{subject}: {facts}." if facts else f"{subject}."


def _loot_name(loot: LootSpot, catalogue: Catalogue) -> str:
    words = []
    if loot.hidden:
        words.append("hidden")
    if loot.locked and loot.chest:
        words.append("locked")
    words.append(name_of_spot(loot, catalogue) if loot.chest else "loot")
    return " ".join(words)


def _facts_about(spot: AnySpot, catalogue: Catalogue) -> Iterator[str]:
    if isinstance(spot, LootSpot):
        contents = _loot_contents(spot, catalogue)
        if contents:
            yield ", ".join(contents)
        elif not spot.chest or catalogue.chests[spot.chest].is_plain:
            yield "empty"
    if isinstance(spot, DoorSpot | TrapSpot) and spot.well_hidden:
        yield "well hidden"
    match spot:
        case DoorSpot(fastening="locked") | LootSpot(locked=True):
            yield f"opened by the {catalogue.items[spot.key].name}" if spot.key else "no key"


def _loot_contents(loot: LootSpot, catalogue: Catalogue) -> list[str]:
    always_held = catalogue.chests[loot.chest].holds if loot.chest else ()
    items = (*always_held, *loot.items)
    contents = []
    if loot.gold:
        contents.append(f"{loot.gold} gp")
    if items:
        contents.append(tally(catalogue.items[item].name for item in items))
    if loot.rolled:
        contents.append(f"one random {_ROLLED_NOUNS.get(loot.rolled, loot.rolled)}")
    return contents


def _place(at: Point) -> str:
    """Writes a place so that it is never split between lines."""
    return f"({at.x},\N{NO-BREAK SPACE}{at.y})"
