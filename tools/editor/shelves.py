"""Sorts everything that can be painted or placed onto the shelves of the palette."""

from collections.abc import Iterator, Mapping
from enum import Enum
from typing import TypeAlias

from msgspec.structs import replace

from game.content.library import Edition
from game.dungeon.files.stamps import GROUNDS, NOWHERE, stamps
from game.dungeon.spots import key_items
from game.model.catalogue import Catalogue, PropKind
from game.model.level import AnySpot, DoorSpot, LootSpot, MonsterSpot, PropSpot, StairsSpot, TrapSpot
from game.model.terrain import Tile
from game.model.words import capital
from game.ui.kit.chooser import Option
from game.ui.lab.listings import item_options, monster_options
from tools.editor.strokes import Stamp, name_of_stamp
from tools.levels.sprite_names import ground_sprite, spot_sprite


class Shelf(Enum):
    """Names one shelf of the palette. Its value is its label."""

    GROUND = "Ground"
    DOORS = "Doors"
    MONSTERS = "Monsters"
    CHESTS = "Chests"
    ITEMS = "Items"
    TRAPS = "Traps"
    LIGHTS = "Lights"
    PROPS = "Props"


Shelves: TypeAlias = dict[Shelf, list[Option[Stamp]]]

_GROUND_TEXTS = {
    Tile.WALL: "Solid rock.",
    Tile.CORRIDOR: "Belongs to no room.",
    Tile.WATER: "Shallow: anyone can wade it.",
    Tile.DEEP_WATER: "Needs water-walking or levitation.",
    Tile.CHASM: "Needs a ladder or levitation.",
    Tile.LAVA: "Glows, and needs levitation.",
}
_STAIRS_TEXTS = {
    "start": "Stairs where the party arrives.",
    "up": "Another way to town.",
    "down": "Stairs to the next floor, or to victory.",
}
_PROP_TEXTS = {"solid": "Blocks the way.", "wall": "Hangs on a wall."}


def stamp_sprite(stamp: Stamp, theme: str, catalogue: Catalogue) -> str:
    if isinstance(stamp, Tile):
        return ground_sprite(stamp, theme)
    return spot_sprite(stamp, catalogue)


def filled_shelves(edition: Edition, theme: str) -> Shelves:
    """Returns every stamp, with the theme's ground, and described in the edition's numbers."""
    catalogue = edition.catalogue
    shelves: Shelves = {shelf: [] for shelf in Shelf}

    def add(stamp: Stamp, shelf: Shelf, text: str) -> None:
        icon = stamp_sprite(stamp, theme, catalogue)
        name = capital(name_of_stamp(stamp, catalogue))
        shelves[shelf].append(Option(stamp, icon, name, shelf.value, text))

    for tile in GROUNDS.values():
        add(tile, Shelf.GROUND, _GROUND_TEXTS.get(tile, ""))
    monster_texts = {option.value: f"{option.tab}. {option.text}" for option in monster_options(edition)}
    for thing in _things_but_items(catalogue):
        add(thing, *_shelf_and_text(thing, catalogue, monster_texts))
    for item in item_options(edition):
        pile = LootSpot(NOWHERE, (item.value,))
        shelves[Shelf.ITEMS].append(Option(pile, item.icon, item.name, Shelf.ITEMS.value, item.text))
    return shelves


def _things_but_items(catalogue: Catalogue) -> Iterator[AnySpot]:
    """Leaves the items to `item_options`, which has the enchanted ones too. A locked door comes with a key named."""
    for stamp in stamps(catalogue).values():
        if isinstance(stamp, LootSpot) and stamp.items:
            continue
        if isinstance(stamp, DoorSpot) and stamp.fastening == "locked":
            yield replace(stamp, key=key_items(catalogue)[0])
        else:
            yield stamp


def _shelf_and_text(thing: AnySpot, catalogue: Catalogue, monster_texts: Mapping[str, str]) -> tuple[Shelf, str]:
    match thing:
        case StairsSpot():
            return Shelf.GROUND, _STAIRS_TEXTS[thing.leads]
        case DoorSpot():
            return Shelf.DOORS, "Put it in a passage, or straight into a wall."
        case MonsterSpot():
            return Shelf.MONSTERS, monster_texts[thing.kind]
        case TrapSpot():
            return Shelf.TRAPS, catalogue.traps[thing.kind].text
        case PropSpot():
            prop = catalogue.props[thing.kind]
            shelf = Shelf.LIGHTS if prop.light_radius else Shelf.PROPS
            return shelf, _prop_text(prop)
        case LootSpot(chest=""):
            return Shelf.CHESTS, "On the floor."
        case LootSpot():
            return Shelf.CHESTS, catalogue.chests[thing.chest].text
    return Shelf.GROUND, "For the game master's eyes."


def _prop_text(prop: PropKind) -> str:
    sentences = _PROP_TEXTS.get(prop.stands, ""), prop.text
    return " ".join(filter(None, sentences))
