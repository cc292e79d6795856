"""Recognises the files that are not levels, so that a refusal can say what they are."""

import re
from pathlib import Path

WHAT_IS_READ = (
    "The game reads Tiled maps, and maps from Watabou's One Page Dungeon (JSON) and from donjon (JSON or TSV)."
)
DONJON_CELL = re.compile("F|D[SP]?[TBLR]?|SUU?|SDD?")
_TABLE_WORD = re.compile(r'[^\s,;"]+')
_SAMPLED_CHARACTERS = 2**20

TILESET = "a Tiled tileset"
TEMPLATE = "a Tiled template"
_WORLD = "a Tiled world"
_PROJECT = "a Tiled project"
_UNIVERSAL_VTT = "a Universal VTT map"
_FOUNDRY = "a Foundry VTT scene"
_DUNGEONDRAFT = "a Dungeondraft map"
_LDTK = "an LDtk project"
SAVED_GAME = "a saved game"
ERROR_REPORT = "an error report"
COMMAND_FOR = {SAVED_GAME: "pouches-tools inspect", ERROR_REPORT: "pouches-tools replay"}
"""These are the game's own files, each with the command that reads it."""

_SUFFIXES = {
    "an image": ".png .jpg .jpeg .gif .webp .bmp .tif .tiff .svg .avif .heic .psd .xcf",
    "a video": ".webm .mp4",
    "a PDF document": ".pdf",
    "a web page": ".html .htm",
    "an archive": ".zip .7z .rar .gz .tar",
    "a spreadsheet's workbook": ".xlsx .xls .ods .numbers",
    "a word processor's document": ".docx .doc .odt .rtf",
    "a Dungeon Scrawl map": ".ds",
    "a Dungeon Alchemist map": ".dam",
    "a MapTool map": ".rpmap .cmpgn",
    SAVED_GAME: ".save",
    _UNIVERSAL_VTT: ".dd2vtt .uvtt .df2vtt",
    _DUNGEONDRAFT: ".dungeondraft_map",
    _LDTK: ".ldtk .ldtkl",
    TILESET: ".tsx .tsj",
    TEMPLATE: ".tx .tj",
    _WORLD: ".world",
    _PROJECT: ".tiled-project .tiled-session",
}
_TELLING_FIELDS = (
    (_UNIVERSAL_VTT, {"resolution", "line_of_sight"}),
    (_UNIVERSAL_VTT, {"resolution", "portals"}),
    (_UNIVERSAL_VTT, {"resolution", "image"}),
    (_FOUNDRY, {"walls", "grid"}),
    (_FOUNDRY, {"walls", "lights"}),
    (_FOUNDRY, {"walls", "tokens"}),
    (_DUNGEONDRAFT, {"header", "world"}),
    (_LDTK, {"defs", "levels"}),
    ("an Ogmo Editor level", {"ogmoVersion"}),
    (_PROJECT, {"folders", "extensionsPath"}),
    (ERROR_REPORT, {"system", "error"}),
)
"""These fields at the top of a JSON file give its format away."""
_FORMAT_BY_TYPE = {"tileset": TILESET, "template": TEMPLATE, "world": _WORLD, "svg": "an image", "html": "a web page"}
"""This names a format by the `type` at the top of a JSON file, or the outermost tag of an XML file."""


def name_of_format(path: Path, root: object = None) -> str:
    """Names a format that is not supported, as in "a Universal VTT map". It gives "" for one that it does not know."""
    if isinstance(root, dict):
        for name, fields in _TELLING_FIELDS:
            if fields <= root.keys():
                return name
        file_type = str(root.get("type"))
        if file_type in _FORMAT_BY_TYPE:
            return _FORMAT_BY_TYPE[file_type]
    for name, suffixes in _SUFFIXES.items():
        if path.suffix.lower() in suffixes.split():
            return name
    return ""


def reason_for_refusing(name: str) -> str:
    """Says what a file of the named format is, and what the user may do instead."""
    if name in (TILESET, TEMPLATE, _WORLD, _PROJECT):
        return f"it is {name}, not a map. Open one of the maps that go with it."
    if name in COMMAND_FOR:
        return f"it is {name}, not a map. Try `{COMMAND_FOR[name]}`."
    return f"it is {name}, which is not supported. {WHAT_IS_READ}"


def is_watabou(root: object) -> bool:
    return isinstance(root, dict) and "rects" in root


def is_donjon(root: object) -> bool:
    return isinstance(root, dict) and "cells" in root


def is_donjon_table(text: str) -> bool:
    """Says whether most of a text's words are donjon's names for cells."""
    words = _TABLE_WORD.findall(text[:_SAMPLED_CHARACTERS].upper())
    cells = [word for word in words if DONJON_CELL.fullmatch(word)]
    return 2 * len(cells) > len(words)
