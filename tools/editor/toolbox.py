"""The tools, and everything that can be painted or placed."""

from functools import cache, partial

from msgspec.structs import replace
from pygame import FRect

from game.content.shipped import LIBRARY, level_catalogue
from game.dungeon.files.stamps import GROUNDS, NOWHERE, stamps
from game.dungeon.spots import key_items, name_of_spot
from game.model.level import DoorSpot, LootSpot, MonsterSpot, PropSpot, StairsSpot, TrapSpot
from game.model.terrain import Tile
from game.model.words import capital, said
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.chooser import Option
from game.ui.kit.painter import Painter
from game.ui.kit.widgets import Controls, Hotspot, TipLine, heading
from game.ui.lab.listings import item_options, monster_options
from tools.editor.overlays import EditorChooser
from tools.editor.workbench import Stamp, Tool, Workbench
from tools.levels.sprite_names import ground_sprite, spot_sprite

TOOLS: dict[Tool, tuple[str, str]] = {
    "room": ("R", "Drag out a room. Begin inside one to make it larger."),
    "corridor": ("C", "Drag from one place to another to dig a corridor."),
    "brush": ("B", "Click or drag to put down what is chosen in the palette."),
    "fill": ("F", "Click to change all the joined ground of one kind."),
    "erase": ("E", "Begin on a thing to erase things, or on bare ground to fill it with rock."),
    "pick": ("P", "Click to take up what is there, with all its settings."),
    "select": ("S", "Click to inspect. Drag a thing to move it. Drag out an area, then drag that to move it."),
    "pan": ("H", "Drag to move the view. The right button does so with any tool."),
}
SHELVES = "Ground", "Doors", "Monsters", "Chests", "Items", "Traps", "Lights", "Props"
CELL, ACROSS = 44, 5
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


@cache
def stamp_options(theme: str) -> list[Option[Stamp]]:
    catalogue, found = level_catalogue(), list[Option[Stamp]]()
    found += (
        Option(tile, ground_sprite(tile, theme), capital(key.replace("_", " ")), "Ground", _GROUND_TEXTS.get(tile, ""))
        for key, tile in GROUNDS.items()
    )
    monsters = {option.value: f"{option.tab}. {option.text}" for option in monster_options(LIBRARY.default)}
    for key, stamp in stamps(catalogue).items():
        match stamp:
            case StairsSpot():
                shelf, text = "Ground", _STAIRS_TEXTS[stamp.leads]
            case DoorSpot():
                shelf, text = "Doors", "Put it in a passage, or straight into a wall."
            case MonsterSpot():
                shelf, text = "Monsters", monsters[stamp.kind]
            case TrapSpot():
                shelf, text = "Traps", catalogue.traps[stamp.kind].text
            case PropSpot():
                prop = catalogue.props[stamp.kind]
                shelf, text = (
                    "Lights" if prop.light_radius else "Props",
                    " ".join(
                        said({"solid": "Blocks the way.", "wall": "Hangs on a wall."}.get(prop.stands), prop.text)
                    ),
                )
            case LootSpot() if not key.startswith("item"):
                shelf, text = "Chests", catalogue.chests[stamp.chest].text if stamp.chest else "On the floor."
            case LootSpot():
                continue
            case _:
                shelf, text = "Ground", "For the game master's eyes."
        stamp = replace(stamp, key=key_items(catalogue)[0]) if key == "door locked" else stamp
        found.append(Option(stamp, spot_sprite(stamp, catalogue), capital(name_of_spot(stamp, catalogue)), shelf, text))
    items = [
        Option[Stamp](LootSpot(NOWHERE, (item.value,)), item.icon, item.name, "Items", item.text)
        for item in item_options(LIBRARY.default)
    ]
    return sorted([*found, *items], key=lambda option: SHELVES.index(option.tab))


class Toolbox:
    def __init__(self, app: App, controls: Controls) -> None:
        self._app, self._controls, self._shelf, self._top, self._rows = app, controls, SHELVES[0], 0, 1

    def _options(self, bench: Workbench) -> list[Option[Stamp]]:
        return [option for option in stamp_options(bench.blueprint.heading.theme) if option.tab == self._shelf]

    def _open(self, shelf: str) -> None:
        self._shelf, self._top = shelf, 0

    def take(self, bench: Workbench, stamp: Stamp) -> None:
        bench.choose(stamp)
        self._shelf = next(
            (option.tab for option in stamp_options(bench.blueprint.heading.theme) if option.value == stamp),
            self._shelf,
        )
        row = next((index for index, option in enumerate(self._options(bench)) if option.value == stamp), 0) // ACROSS
        self._top = max(row - self._rows + 1, min(self._top, row))

    def search(self, bench: Workbench) -> None:
        self._app.push(
            EditorChooser(
                self._app,
                "Find something to place",
                stamp_options(bench.blueprint.heading.theme),
                partial(self.take, bench),
            )
        )

    def turn(self, bench: Workbench, by: int) -> None:
        values = [option.value for option in self._options(bench)]
        self.take(bench, values[(values.index(bench.stamp) + by) % len(values)] if bench.stamp in values else values[0])

    def scroll(self, rows: int) -> None:
        self._top += rows

    def draw(self, paint: Painter, rect: FRect, bench: Workbench) -> None:
        button, half = self._controls.button, rect.width / 2
        for index, (tool, (key, does)) in enumerate(TOOLS.items()):
            button(
                paint,
                FRect(rect.left + index % 2 * half, rect.top + index // 2 * 34, half - 4, 30),
                capital(tool),
                partial(bench.take, tool),
                key,
                tip=[TipLine(does)],
                chosen=bench.tool == tool,
                focusable=False,
            )
        button(
            paint,
            FRect(rect.left, rect.top + 146, rect.width - 4, 30),
            "Search the palette",
            partial(self.search, bench),
            "/",
            focusable=False,
        )
        for index, shelf in enumerate(SHELVES):
            button(
                paint,
                FRect(rect.left + index % 2 * half, rect.top + 182 + index // 2 * 29, half - 4, 26),
                shelf,
                partial(self._open, shelf),
                str(index + 1),
                chosen=shelf == self._shelf,
                focusable=False,
                size=14,
            )
        options, top = self._options(bench), rect.top + 304
        self._rows, all_rows = int((rect.bottom - top - 30) // CELL), -(-len(options) // ACROSS)
        self._top = max(0, min(self._top, all_rows - self._rows))
        for index, option in enumerate(options[self._top * ACROSS :][: self._rows * ACROSS]):
            cell = FRect(rect.left + index % ACROSS * CELL, top + index // ACROSS * CELL, CELL - 4, CELL - 4)
            self._controls.add(
                Hotspot(
                    cell,
                    partial(bench.choose, option.value),
                    tip=[heading(option.name), *[TipLine(option.text)] * bool(option.text)],
                    focusable=False,
                )
            )
            paint.box(
                cell,
                palette.HOVER if self._controls.is_over(cell) else palette.RAISED,
                palette.GOLD if option.value == bench.stamp else None,
                5,
            )
            paint.icon(option.icon, cell.center, 32)
        for index, (label, by) in enumerate((("Earlier", -1), ("More", 1)) if all_rows > self._rows else ()):
            possible = self._top > 0 if by < 0 else self._top + self._rows < all_rows
            button(
                paint,
                FRect(rect.left + index * half, rect.bottom - 26, half - 4, 26),
                label,
                partial(self.scroll, by * self._rows) if possible else None,
                focusable=False,
                size=13,
            )
