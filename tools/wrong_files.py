"""Words the refusal of a command that wants a save or an error report, and was given some other file."""

from contextlib import suppress
from pathlib import Path

from game.dungeon.files.other_formats import COMMAND_FOR, ERROR_REPORT, SAVED_GAME, name_of_format
from game.dungeon.files.screening import LevelError, read_text
from game.dungeon.files.tiled import is_a_map, parse_xml_or_json
from game.session.saves.slots import numbered_saves
from tools.importers import is_importable

_LEVEL = "a level"
_MAP_TO_IMPORT = "a map to import"
_COMMAND_FOR = COMMAND_FOR | {_LEVEL: "pouches-tools check", _MAP_TO_IMPORT: "pouches-tools import"}


def why_not_a_save(path: Path) -> str:
    """Says what else a file is, when it will not open as a save. It gives "" if the file may be a damaged one."""
    return _mismatch(path, SAVED_GAME, _parsed_or_none(path))


def why_not_a_report(path: Path) -> str:
    """Says what else a file is, when it will not open as a report. It gives "" if the file may be a damaged one."""
    root = _parsed_or_none(path)
    mismatch = _mismatch(path, ERROR_REPORT, root)
    is_other_data = root is not None and name_of_format(path, root) != ERROR_REPORT
    if is_other_data and not mismatch:
        # Otherwise its first field would be taken for one of a newer version's.
        return f"{path} is not {ERROR_REPORT}."
    return mismatch


def _mismatch(path: Path, wanted: str, root: object) -> str:
    kind = _kind_of(path, root)
    if not kind or kind == wanted:
        return ""
    sentence = f"{path} is not {wanted}: it is {kind}."
    if kind in _COMMAND_FOR:
        return f"{sentence} Try `{_COMMAND_FOR[kind]}`."
    return sentence


def _kind_of(path: Path, root: object) -> str:
    with suppress(OSError):
        if path.is_dir():
            return SAVED_GAME if numbered_saves(path) else ""
        if not path.is_file():
            return ""
        if is_a_map(root):
            return _LEVEL
        if is_importable(path):
            return _MAP_TO_IMPORT
        return name_of_format(path, root)
    return ""


def _parsed_or_none(path: Path) -> object:
    try:
        return parse_xml_or_json(path, read_text(path))
    except LevelError:
        return None
