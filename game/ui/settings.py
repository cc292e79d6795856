"""The player's choices, kept between runs."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.session.storage import home, write_safely

DiceSpeed = Literal["full", "fast", "instant"]
TIME_TAKEN: dict[DiceSpeed, float] = {"full": 1.0, "fast": 0.45, "instant": 0.0}
MOST_ZOOM_STEPS = 2


class Settings(Struct):
    format: Literal[1] = 1
    dice_speed: DiceSpeed = "full"
    zoom_steps: Annotated[int, Meta(ge=-MOST_ZOOM_STEPS, le=MOST_ZOOM_STEPS)] = 0
    hints_seen: list[str] = []


class SettingsFile:
    """A file that cannot be read is reported, and is never written over."""

    def __init__(self) -> None:
        self.path = home() / "settings.json"
        self.values = Settings()
        self.trouble: str | None = None
        try:
            typed = msgspec.json.decode(self.path.read_text(encoding="utf-8-sig").lower(), type=dict[str, object])
            tidied = {name.strip(): value.strip() if isinstance(value, str) else value for name, value in typed.items()}
            self.values = msgspec.convert(tidied, Settings, strict=False)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, UnicodeError, msgspec.DecodeError) as error:
            self.trouble = f"{self.path} cannot be read ({error}). Mend or delete it; until then, defaults apply."

    def save(self) -> None:
        if self.trouble:
            return
        try:
            write_safely(self.path, msgspec.json.format(msgspec.json.encode(self.values)) + b"\n")
        except OSError as error:
            self.trouble = f"{self.path} cannot be written: {error.strerror}."
