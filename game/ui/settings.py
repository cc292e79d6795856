"""The player's choices, kept between runs."""

from typing import Annotated, ClassVar, Literal

import msgspec
from filelock import FileLock
from msgspec import Meta, Struct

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
    format: Literal[1] = 1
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


class SettingsFile:
    """A file that cannot be read is reported, and is never written over."""

    in_force: ClassVar[Settings] = Settings()
    """Those of the one window, for whatever draws in it."""

    def __init__(self) -> None:
        self.path = home() / "settings.json"
        self.trouble: str | None = None
        self.values = SettingsFile.in_force = self._read()
        self._as_saved = msgspec.to_builtins(self.values)

    def _read(self) -> Settings:
        try:
            typed = msgspec.json.decode(self.path.read_text(encoding="utf-8-sig").lower(), type=dict[str, object])
            tidied = {name.strip(): value.strip() if isinstance(value, str) else value for name, value in typed.items()}
            return msgspec.convert(tidied, Settings, strict=False)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, UnicodeError, RecursionError, msgspec.DecodeError) as error:
            advice = "Mend or delete it; until then, defaults apply."
            self.trouble = abridged(plain(f"{self.path} cannot be read ({error}). {advice}"))
        return Settings()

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
                write_safely(self.path, msgspec.json.format(msgspec.json.encode(merged)) + b"\n")
            self._as_saved = now
        except OSError as error:
            self.trouble = f"{self.path} cannot be written: {error.strerror or 'it is in use'}."


def may_move() -> bool:
    """Whether to show motion that is only for show."""
    return not SettingsFile.in_force.reduced_motion
