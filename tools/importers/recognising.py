"""Tells a file's format by what is in it."""

import codecs
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from game.dungeon.files.screening import LevelError, is_a_map, json_in, text_of
from tools.importers import donjon, donjon_table, watabou
from tools.importers.draft import Draft

T = TypeVar("T")
FORMATS = "Watabou's One Page Dungeon JSON, and donjon's JSON and TSV"


def reader_for(path: Path) -> Callable[[], Draft]:
    text = _text(path)
    opening = text.lstrip()[:2000]
    if not opening:
        raise LevelError(f"{path}: it is empty.")
    is_tiled = opening.startswith("<") and "<map" in opening
    if opening.startswith(("{", "[")):
        root = found if isinstance(found := json_in(path, text), dict) else {}
        if "rects" in root:
            return lambda: watabou.read(path, _decoded(path, root, watabou.Export))
        if "cells" in root:
            return lambda: donjon.read(path, _decoded(path, root, donjon.Export))
        is_tiled = is_a_map(root)
    elif donjon_table.is_table(text):
        return partial(donjon_table.read, path, text)
    if is_tiled:
        raise LevelError(f"{path}: it is a Tiled map, which needs no importing. Try `pouches-tools check`.")
    raise LevelError(f"{path}: it is not a map that can be imported. Those are {FORMATS}.")


def _text(path: Path) -> str:
    try:
        return text_of(path)
    except LevelError as error:
        if not isinstance(undecoded := error.__cause__, UnicodeDecodeError):
            raise
        if undecoded.object.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # Excel's "Unicode text".
            with suppress(UnicodeError):
                return path.read_text(encoding="utf-16")
        raise LevelError(f"{error} The maps that can be imported are {FORMATS}.") from error


def _decoded(path: Path, root: object, shape: type[T]) -> T:
    try:
        # Not strictly, since donjon writes some of its numbers as strings.
        return msgspec.convert(root, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause, _, place = str(error).replace("`", "").partition(" - at $.")
        raise LevelError(f"{path}{f', at {place}' if place else ''}: {cause[:120]}.") from error
