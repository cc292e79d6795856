"""Plays the shipped sounds. With no sound card it does nothing."""

import time
from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from importlib.resources import files
from random import Random

import pygame

from game.ui.kit.settings import LOUDEST, SettingsFile

FADE_MS = 900
LEAST_GAP = 0.07
"""Seconds between two of one sound, so that skipping an animation is no louder than watching it."""
LOOPS = 3
"""Channels kept for them: two ambiences while one fades into the next, and the torch."""


def _read(file_name: str) -> pygame.Sound | None:
    """None for one that is missing or damaged: the game is better silent than stopped."""
    try:
        with (files("game.assets") / "sounds" / file_name).open("rb") as file:
            return pygame.Sound(file)
    except (OSError, pygame.error):
        return None


def _loudness(volume: int) -> float:
    """Squared, since the ear hears equal ratios as equal steps."""
    return (SettingsFile.in_force.volume * volume / LOUDEST**2) ** 2


class Speaker:
    def __init__(self) -> None:
        self._takes: dict[str, list[str]] = {}
        """The files of each sound. Empty until it is switched on."""
        self._effects: dict[str, pygame.Sound | None] = {}
        self._loops: dict[str, Future[pygame.Sound | None]] = {}
        """Only those that are wanted: each takes most of a frame to read, and 2 MB to keep."""
        self._reader = ThreadPoolExecutor(max_workers=1)
        self._played_at: dict[str, float] = {}
        self._looping: dict[str, pygame.Channel] = {}
        self._fading: list[tuple[float, pygame.Channel]] = []
        self._rng, self._tried = Random(), False

    def switch_on(self) -> None:
        if self._tried:
            return
        self._tried = True
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(buffer=512)
            pygame.mixer.set_num_channels(16)
            pygame.mixer.set_reserved(LOOPS)
            for file in (files("game.assets") / "sounds").iterdir():
                self._takes.setdefault(file.name.removesuffix(".wav").rstrip("_0123456789"), []).append(file.name)

    def _take_of(self, name: str) -> str:
        return self._rng.choice(self._takes[name])

    def play(self, name: str | None) -> None:
        if name and name in self._takes and time.monotonic() - self._played_at.get(name, 0) > LEAST_GAP:
            if (take := self._take_of(name)) not in self._effects:
                self._effects[take] = _read(take)
            if sound := self._effects[take]:
                self._played_at[name] = time.monotonic()
                sound.set_volume(_loudness(SettingsFile.in_force.effects_volume))
                sound.play()

    def loop(self, names: Collection[str]) -> None:
        """Those that are to be heard now, each as soon as it has been read. The others fade."""
        for name in self._looping.keys() - names:
            self._fading.append((time.monotonic() + FADE_MS / 1000, channel := self._looping.pop(name)))
            channel.fadeout(FADE_MS)
        # The mixer ignores a fade that begins at no volume.
        while self._fading and self._fading[0][0] < time.monotonic():
            self._fading.pop(0)[1].stop()
        self._loops = {
            name: self._loops.get(name) or self._reader.submit(_read, self._take_of(name))
            for name in names
            if name in self._takes
        }
        for name, reading in self._loops.items():
            if reading.done() and (sound := reading.result()):
                sound.set_volume(_loudness(SettingsFile.in_force.ambience_volume))
                if name not in self._looping and (free := self._free_channel()):
                    free.play(sound, loops=-1, fade_ms=FADE_MS)
                    self._looping[name] = free

    def _free_channel(self) -> pygame.Channel | None:
        taken = {channel.id for channel in (*self._looping.values(), *(channel for _, channel in self._fading))}
        return next((pygame.Channel(number) for number in range(LOOPS) if number not in taken), None)


speaker = Speaker()
"""The mixer is global, so this is too."""
