"""Checks that the atlas has each sprite that an entry is drawn with, so that none is found missing in mid-play."""

import json
from collections.abc import Iterator
from importlib import resources
from typing import NamedTuple

from game.content.data_files import DataFiles
from game.content.errors import ContentError, require_known
from game.model.catalogue import Catalogue

_NEVER_SHOWN = ("hardened",)
"""These conditions only lend their numbers, and are never put on a creature."""


class _SpriteUse(NamedTuple):
    """One field of one entry calls for this sprite."""

    file: str
    key: str
    field: str
    sprite: str


def check_sprites(catalogue: Catalogue, files: DataFiles) -> None:
    """Raises ContentError for the first sprite that the atlas lacks."""
    atlas = json.loads((resources.files("game.assets") / "atlas.json").read_text(encoding="utf-8"))
    for use in (*_of_creatures(catalogue), *_of_items(catalogue), *_of_the_map(catalogue)):
        place = f"{files.place(use.file, use.key)}, {use.field}"
        layers = use.sprite.split("+")
        if not all(layers):
            raise ContentError(f"{place}: no sprite is named {use.sprite!r}")
        require_known(place, layers, atlas, "sprite")


def _of_creatures(catalogue: Catalogue) -> Iterator[_SpriteUse]:
    for key, monster in catalogue.monsters.items():
        yield _SpriteUse("monsters.toml", key, "sprite", monster.sprite)
        if monster.missile:
            yield _SpriteUse("monsters.toml", key, "missile", monster.missile)
    for key in catalogue.looks:
        yield _SpriteUse("looks.toml", key, "key", key)
    for key in catalogue.conditions:
        if key not in _NEVER_SHOWN:
            yield _SpriteUse("conditions.toml", key, "key", f"cond_{key}")


def _of_items(catalogue: Catalogue) -> Iterator[_SpriteUse]:
    for key, item in catalogue.items.items():
        yield _SpriteUse("items.toml", key, "sprite", item.emblem)
        if item.place in ("hand", "off hand"):
            yield _SpriteUse("items.toml", key, "sprite", item.held_sprite)
        if item.missile:
            yield _SpriteUse("items.toml", key, "missile", item.missile)
    for key, move in catalogue.moves.items():
        yield _SpriteUse("moves.toml", key, "icon", move.icon)


def _of_the_map(catalogue: Catalogue) -> Iterator[_SpriteUse]:
    for key, prop in catalogue.props.items():
        yield _SpriteUse("props.toml", key, "sprite", prop.sprite)
    for key, chest in catalogue.chests.items():
        yield _SpriteUse("chests.toml", key, "sprite", chest.sprite)
        yield _SpriteUse("chests.toml", key, "sprite", f"{chest.sprite}_open")
    for key, trap in catalogue.traps.items():
        yield _SpriteUse("traps.toml", key, "sprite", trap.sprite)
        is_never_spent = trap.plain and trap.lasting
        if not is_never_spent:
            yield _SpriteUse("traps.toml", key, "sprite", f"{trap.sprite}_spent")
    for key in catalogue.themes:
        yield _SpriteUse("themes.toml", key, "key", f"{key}_floor_0")
