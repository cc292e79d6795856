"""The player's choices, kept between runs."""

from typing import Annotated, ClassVar, Literal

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


class Settings(Struct):
    format: int = SETTINGS.current
    dice_speed: DiceSpeed = "full"
    zoom_steps: Annotated[int, Meta(ge=-MOST_ZOOM_STEPS, le=MOST_ZOOM_STEPS)] = 0
    scale: Annotated[int, Meta(ge=SCALES[0], le=SCALES[-1])] = 100
    """Per cent of the size at which the interface just fills the window."""
    full_screen: bool = False
    window: tuple[Side, Side] | None = None
    """Its size when it was last closed."""
    volume: Volume = 8
    effects_volume: Volume = LOUDEST
    ambience_volume: Volume = LOUDEST
    reduced_motion: bool = False
    steady_light: bool = False
    colour_blind: bool = False
    keys: dict[str, str] = {}
    """The key for each order that has been rebound, by the order's name."""
    guided: bool = False
    """The first delve has been played or skipped."""
    hints_seen: list[str] = []


def _tidied(value: object) -> object:
    if isinstance(value, str):
        return value.strip().lower()
    if isinstance(value, list):
        return [_tidied(item) for item in value]
    if isinstance(value, dict):
        return {_tidied(name): _tidied(item) for name, item in value.items()}
    return value


class SettingsFile:
    """A file that cannot be read is reported, and is never written over."""

    in_force: ClassVar[Settings] = Settings()
    """Those of the one window, for whatever draws in it."""

    def __init__(self) -> None:
        self.path = home() / "settings.json"
        self.trouble: str | None = None
        self._unknown: Data = {}
        """What the file holds that this version does not know, as it was written. It is written back."""
        self.values = SettingsFile.in_force = self._read()
        self._as_saved = msgspec.to_builtins(self.values)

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
        """Letter case and stray spaces do not matter, since people edit this file."""
        tidied = {name.strip().lower(): _tidied(value) for name, value in stored.items()}
        tidied["format"] = msgspec.convert(tidied.get("format", 1), int, strict=False)
        upgraded = SETTINGS.upgrade_json(tidied)
        unknown_names = upgraded.keys() - Settings.__struct_fields__
        self._unknown = {name: value for name, value in stored.items() if name.strip().lower() in unknown_names}
        return msgspec.convert(upgraded, Settings, strict=False)

    def save(self) -> None:
        """Writes only what has changed here, so that another copy of the game keeps its own changes."""
        now, self.trouble = msgspec.to_builtins(self.values), None
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=1):
                on_disk = self._read()
                if self.trouble:
                    return
                merged = msgspec.to_builtins(on_disk) | {
                    name: value for name, value in now.items() if value != self._as_saved[name]
                }
                dropped, added = (
                    set(one["hints_seen"]) - set(other["hints_seen"])
                    for one, other in ((self._as_saved, now), (now, self._as_saved))
                )
                merged["hints_seen"] = sorted(set(on_disk.hints_seen) - dropped | added)
                was = self._as_saved["keys"]
                changed = {order for order, _ in now["keys"].items() ^ was.items()}
                merged["keys"] = {order: key for order, key in on_disk.keys.items() if order not in changed} | {
                    order: key for order, key in now["keys"].items() if order in changed
                }
                write_safely(self.path, msgspec.json.format(msgspec.json.encode(merged | self._unknown)) + b"\n")
            self._as_saved = now
        except OSError as error:
            self.trouble = f"{self.path} cannot be written: {error.strerror or 'it is in use'}."


def may_move() -> bool:
    """Whether to show motion that is only for show."""
    return not SettingsFile.in_force.reduced_motion
