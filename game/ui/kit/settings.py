"""Keeps the player's choices between runs."""

from typing import Annotated, Any, ClassVar, Literal

import msgspec
from filelock import FileLock
from msgspec import Meta, Struct

from game.formats.migration import Data, FormatError, NewerFormatError
from game.formats.settings import SETTINGS
from game.model.words import abridged, plain
from game.session.storage import home, write_safely

DiceSpeed = Literal["full", "fast", "instant"]
TIME_TAKEN: dict[DiceSpeed, float] = {"full": 1.0, "fast": 0.45, "instant": 0.0}
MOST_ZOOM_STEPS = 2
SCALES = 60, 70, 80, 90, 100, 115
LOUDEST = 10
Volume = Annotated[int, Meta(ge=0, le=LOUDEST)]
Side = Annotated[int, Meta(ge=1, le=100_000)]

PAUSE_BEFORE_SAVING_SECONDS = 1.0


class Settings(Struct):
    """Holds the fields of settings.json."""

    format: int = SETTINGS.current
    dice_speed: DiceSpeed = "full"
    zoom_steps: Annotated[int, Meta(ge=-MOST_ZOOM_STEPS, le=MOST_ZOOM_STEPS)] = 0
    scale: Annotated[int, Meta(ge=SCALES[0], le=SCALES[-1])] = 100
    """This is a percentage of the size at which the interface just fills the window."""
    full_screen: bool = False
    window: tuple[Side, Side] | None = None
    """This was the window's size when it was last closed."""
    volume: Volume = 8
    effects_volume: Volume = LOUDEST
    ambience_volume: Volume = LOUDEST
    reduced_motion: bool = False
    steady_light: bool = False
    colour_blind: bool = False
    keys: dict[str, str] = {}
    """Holds the key for each order that has been rebound, by the order's name."""
    guided: bool = False
    """The first delve has been played or skipped."""
    hints_seen: list[str] = []


class SettingsFile:
    """Reads and writes the settings. A file that cannot be read is reported, and is never written over."""

    in_force: ClassVar[Settings] = Settings()
    """Holds the settings of the one window, for whatever draws in it."""

    def __init__(self) -> None:
        self.path = home() / "settings.json"
        self.trouble: str | None = None
        self._unknown: Data = {}
        """Holds what is in the file that this version does not know, as it was written. It is written back."""
        self.values = self._read()
        SettingsFile.in_force = self.values
        self._as_saved = msgspec.to_builtins(self.values)
        self._save_due_at: float | None = None

    def _read(self) -> Settings:
        try:
            stored = msgspec.json.decode(self.path.read_text(encoding="utf-8-sig"), type=dict[str, object])
            return self._parse(stored)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except NewerFormatError as error:
            self.trouble = abridged(plain(f"{self.path} {error}. It is left alone, and defaults apply."))
        except (OSError, UnicodeError, RecursionError, FormatError, msgspec.DecodeError) as error:
            advice = "Mend or delete it; until then, defaults apply."
            self.trouble = abridged(plain(f"{self.path} cannot be read ({error}). {advice}"))
        return Settings()

    def _parse(self, stored: Data) -> Settings:
        """Overlooks letter case and stray spaces, since people edit this file."""
        tidied = {name.strip().lower(): _tidied(value) for name, value in stored.items()}
        tidied["format"] = msgspec.convert(tidied.get("format", 1), int, strict=False)
        upgraded = SETTINGS.upgrade_json(tidied)
        unknown_names = upgraded.keys() - Settings.__struct_fields__
        self._unknown = {name: value for name, value in stored.items() if name.strip().lower() in unknown_names}
        return msgspec.convert(upgraded, Settings, strict=False)

    def save(self) -> None:
        """Writes only what has changed here, so that another copy of the game keeps its own changes."""
        current = msgspec.to_builtins(self.values)
        self.trouble = None
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=1):
                on_disk = self._read()
                if self.trouble:
                    return
                merged = _merged(on_disk, self._as_saved, current) | self._unknown
                write_safely(self.path, msgspec.json.format(msgspec.json.encode(merged)) + b"\n")
            self._as_saved = current
        except OSError as error:
            self.trouble = f"{self.path} cannot be written: {error.strerror or 'it is in use'}."

    def save_after_a_pause(self, now: float) -> None:
        """Leaves the writing to `save_if_due`. Each further call puts it off again."""
        self._save_due_at = now + PAUSE_BEFORE_SAVING_SECONDS

    def save_if_due(self, now: float) -> None:
        if self._save_due_at is not None and now >= self._save_due_at:
            self.save_if_waiting()

    def save_if_waiting(self) -> None:
        """Does at once any writing that has been put off."""
        if self._save_due_at is not None:
            self._save_due_at = None
            self.save()


def _tidied(value: object) -> object:
    """Returns a JSON value with every string in it stripped and in lower case."""
    if isinstance(value, str):
        return value.strip().lower()
    if isinstance(value, list):
        return [_tidied(item) for item in value]
    if isinstance(value, dict):
        return {_tidied(name): _tidied(item) for name, item in value.items()}
    return value


def _merged(on_disk: Settings, before: dict[str, Any], current: dict[str, Any]) -> dict[str, Any]:
    """Returns what is on disk, with the changes that lead from `before` to `current` made to it."""
    merged: dict[str, Any] = msgspec.to_builtins(on_disk)
    for name, value in current.items():
        if value != before[name]:
            merged[name] = value
    merged["hints_seen"] = _merged_hints(set(on_disk.hints_seen), set(before["hints_seen"]), set(current["hints_seen"]))
    merged["keys"] = _merged_keys(on_disk.keys, before["keys"], current["keys"])
    return merged


def _merged_hints(on_disk: set[str], before: set[str], current: set[str]) -> list[str]:
    dropped = before - current
    added = current - before
    return sorted((on_disk - dropped) | added)


def _merged_keys(on_disk: dict[str, str], before: dict[str, str], current: dict[str, str]) -> dict[str, str]:
    changed = {order for order in before | current if before.get(order) != current.get(order)}
    theirs = {order: key for order, key in on_disk.items() if order not in changed}
    ours = {order: key for order, key in current.items() if order in changed}
    return theirs | ours


def may_move() -> bool:
    """Says whether to show motion that is only for show."""
    return not SettingsFile.in_force.reduced_motion
