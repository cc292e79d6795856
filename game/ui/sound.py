"""Plays the shipped sounds. With no sound card it does nothing."""

import time
from collections.abc import Collection
from contextlib import suppress
from importlib.resources import files
from random import Random

import pygame

from game.ui.settings import LOUDEST, SettingsFile

FADE_MS = 900
LEAST_GAP = 0.07
"""Seconds between two of one sound, so that skipping an animation is no louder than watching it."""
LOOPS = 3
"""Channels kept for them: two ambiences while one fades into the next, and the torch."""


class Speaker:
    def __init__(self) -> None:
        self._takes: dict[str, list[str]] = {}
        """The files of each sound. Empty until it is switched on."""
        self._loaded: dict[str, pygame.Sound] = {}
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

    def _sound(self, name: str, volume: int) -> pygame.Sound | None:
        """None for one that is missing or damaged: the game is better silent than stopped."""
        if name not in self._takes:
            return None
        if (take := self._rng.choice(self._takes[name])) not in self._loaded:
            try:
                with (files("game.assets") / "sounds" / take).open("rb") as file:
                    self._loaded[take] = pygame.Sound(file)
            except (OSError, pygame.error):
                del self._takes[name]
                return None
        # Squared, since the ear hears equal ratios as equal steps.
        self._loaded[take].set_volume((SettingsFile.in_force.volume * volume / LOUDEST**2) ** 2)
        return self._loaded[take]

    def play(self, name: str | None) -> None:
        if (
            name
            and time.monotonic() - self._played_at.get(name, 0) > LEAST_GAP
            and (sound := self._sound(name, SettingsFile.in_force.effects_volume))
        ):
            self._played_at[name] = time.monotonic()
            sound.play()

    def loop(self, names: Collection[str]) -> None:
        """Those that are to be heard now. The others fade."""
        for name in self._looping.keys() - names:
            self._fading.append((time.monotonic() + FADE_MS / 1000, channel := self._looping.pop(name)))
            channel.fadeout(FADE_MS)
        # The mixer ignores a fade that begins at no volume.
        while self._fading and self._fading[0][0] < time.monotonic():
            self._fading.pop(0)[1].stop()
        for name in names:
            sound = self._sound(name, SettingsFile.in_force.ambience_volume)
            if sound and name not in self._looping and (free := self._free_channel()):
                free.play(sound, loops=-1, fade_ms=FADE_MS)
                self._looping[name] = free

    def _free_channel(self) -> pygame.Channel | None:
        taken = {channel.id for channel in (*self._looping.values(), *(channel for _, channel in self._fading))}
        return next((pygame.Channel(number) for number in range(LOOPS) if number not in taken), None)


speaker = Speaker()
"""The mixer is global, so this is too."""
