"""Plays the shipped sounds. With no sound card it does nothing."""

import time
from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from importlib.resources import files
from random import Random
from typing import NamedTuple

import pygame

from game.ui.kit.settings import LOUDEST, SettingsFile

FADE_MS = 900
LEAST_GAP = 0.07
"""One sound waits this many seconds to play again, so that skipping an animation is no louder than watching it."""
CHANNELS = 16
LOOP_CHANNELS = 3
"""These are kept for loops: two ambiences while one fades into the next, and the torch."""


def _read(file_name: str) -> pygame.Sound | None:
    """Returns None for a file that is missing or damaged, since the game is better silent than stopped."""
    try:
        with (files("game.assets") / "sounds" / file_name).open("rb") as file:
            return pygame.Sound(file)
    except (OSError, pygame.error):
        return None


def _loudness(volume: int) -> float:
    """Squares the share that the settings give, since the ear hears equal ratios as equal steps."""
    return (SettingsFile.in_force.volume * volume / LOUDEST**2) ** 2


class _FadingLoop(NamedTuple):
    silent_at: float
    channel: pygame.Channel


class Speaker:
    """Plays effects once, and ambiences in a loop. A sound may have several takes, of which it picks one."""

    def __init__(self) -> None:
        self._takes: dict[str, list[str]] = {}
        """Holds the files of each sound. It is empty until the speaker is switched on."""
        self._effects: dict[str, pygame.Sound | None] = {}
        self._loops: dict[str, Future[pygame.Sound | None]] = {}
        """Holds only those that are wanted: each takes most of a frame to read, and 2 MB to keep."""
        self._reader = ThreadPoolExecutor(max_workers=1)
        self._played_at: dict[str, float] = {}
        self._looping: dict[str, pygame.Channel] = {}
        self._fading: list[_FadingLoop] = []
        self._rng = Random()
        self._tried = False

    def switch_on(self) -> None:
        """Starts the mixer, if it can be started. Only the first call tries."""
        if self._tried:
            return
        self._tried = True
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(buffer=512)
            pygame.mixer.set_num_channels(CHANNELS)
            pygame.mixer.set_reserved(LOOP_CHANNELS)
            for file in (files("game.assets") / "sounds").iterdir():
                name = file.name.removesuffix(".wav").rstrip("_0123456789")
                self._takes.setdefault(name, []).append(file.name)

    def _take_of(self, name: str) -> str:
        return self._rng.choice(self._takes[name])

    def play(self, name: str | None) -> None:
        """Plays an effect, unless there is none of that name or it has only just been played."""
        if not name or name not in self._takes:
            return
        if time.monotonic() - self._played_at.get(name, 0) <= LEAST_GAP:
            return
        take = self._take_of(name)
        if take not in self._effects:
            self._effects[take] = _read(take)
        sound = self._effects[take]
        if sound:
            self._played_at[name] = time.monotonic()
            sound.set_volume(_loudness(SettingsFile.in_force.effects_volume))
            sound.play()

    def loop(self, names: Collection[str]) -> None:
        """Plays these loops, each as soon as it has been read, and fades any others."""
        self._fade_all_but(names)
        self._loops = {name: self._reading_of(name) for name in names if name in self._takes}
        for name, reading in self._loops.items():
            sound = reading.result() if reading.done() else None
            if sound:
                self._keep_looping(name, sound)

    def _fade_all_but(self, names: Collection[str]) -> None:
        for name in self._looping.keys() - names:
            channel = self._looping.pop(name)
            channel.fadeout(FADE_MS)
            self._fading.append(_FadingLoop(time.monotonic() + FADE_MS / 1000, channel))
        # The mixer ignores a fade that begins at no volume.
        while self._fading and self._fading[0].silent_at < time.monotonic():
            self._fading.pop(0).channel.stop()

    def _reading_of(self, name: str) -> Future[pygame.Sound | None]:
        return self._loops.get(name) or self._reader.submit(_read, self._take_of(name))

    def _keep_looping(self, name: str, sound: pygame.Sound) -> None:
        sound.set_volume(_loudness(SettingsFile.in_force.ambience_volume))
        if name in self._looping:
            return
        channel = self._free_channel()
        if channel:
            channel.play(sound, loops=-1, fade_ms=FADE_MS)
            self._looping[name] = channel

    def _free_channel(self) -> pygame.Channel | None:
        taken = {channel.id for channel in self._looping.values()}
        taken |= {fading.channel.id for fading in self._fading}
        for number in range(LOOP_CHANNELS):
            if number not in taken:
                return pygame.Channel(number)
        return None


speaker = Speaker()
"""The mixer is global, so this is too."""
