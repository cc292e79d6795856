"""Lists every sound by name, with its place in the mix."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tools.sounds import ambiences, dice, effects, music
from tools.sounds.synthesis import RATE, RandomState, Signal

# These loudnesses are in dBFS.
EVENT = -20
LIGHT_EVENT = -22  # This is for small things, and for bright ones, which sound louder than they measure.
FREQUENT = -30
AMBIENCE = -36
FAINT = -40  # The torch plays on top of an ambience.


@dataclass(frozen=True)
class OneShot:
    """Describes a sound that plays once."""

    synthesise: Callable[[RandomState], Signal]
    seconds: float
    loudness: float = EVENT


@dataclass(frozen=True)
class Loop:
    """Describes a sound that repeats without a break."""

    synthesise: Callable[[RandomState], Signal]
    loudness: float = AMBIENCE
    rate: int = 16_000


# The name seeds the sound, so variants of one recipe differ.
RECIPES: dict[str, OneShot | Loop] = {
    "dice_1": OneShot(partial(dice.throw, count=3), 0.5),
    "dice_2": OneShot(partial(dice.throw, count=4), 0.5),
    "dice_3": OneShot(partial(dice.throw, count=4), 0.5),
    "click": OneShot(effects.click, 0.05, FREQUENT),
    "refuse": OneShot(effects.refuse, 0.24, LIGHT_EVENT),
    "step_1": OneShot(effects.step, 0.14, FREQUENT),
    "step_2": OneShot(effects.step, 0.14, FREQUENT),
    "step_3": OneShot(effects.step, 0.14, FREQUENT),
    "step_4": OneShot(effects.step, 0.14, FREQUENT),
    "splash_1": OneShot(effects.splash, 0.38, FREQUENT),
    "splash_2": OneShot(effects.splash, 0.38, FREQUENT),
    "blow_1": OneShot(partial(effects.blow, weight=0.85), 0.32),
    "blow_2": OneShot(partial(effects.blow, weight=1), 0.32),
    "blow_3": OneShot(partial(effects.blow, weight=1.25), 0.36),
    "miss_1": OneShot(effects.miss, 0.34, LIGHT_EVENT),
    "miss_2": OneShot(effects.glance, 0.42, LIGHT_EVENT),
    "arrow": OneShot(effects.arrow, 0.38, LIGHT_EVENT),
    "fall": OneShot(effects.fall, 0.62),
    "dirge": OneShot(music.dirge, 1.6),
    "door_open": OneShot(effects.door_open, 0.72, LIGHT_EVENT),
    "door_shut": OneShot(effects.door_shut, 0.48),
    "chest": OneShot(effects.chest, 0.7),
    "coins_1": OneShot(partial(effects.coins, count=6), 0.48, LIGHT_EVENT),
    "coins_2": OneShot(partial(effects.coins, count=10), 0.48, LIGHT_EVENT),
    "pickup": OneShot(effects.pickup, 0.32, LIGHT_EVENT),
    "drink": OneShot(effects.drink, 0.66),
    "eat": OneShot(effects.eat, 0.54, LIGHT_EVENT),
    "spell_1": OneShot(music.fire_spell, 0.85),
    "spell_2": OneShot(music.hex_spell, 0.8),
    "blessing": OneShot(music.blessing, 1.2, LIGHT_EVENT),
    "trap": OneShot(effects.trap, 0.6),
    "found": OneShot(music.found, 0.9),
    "torch_light": OneShot(effects.torch_light, 0.75),
    "torch_out": OneShot(effects.torch_out, 0.62, LIGHT_EVENT),
    "stairs": OneShot(effects.stairs, 1.1, LIGHT_EVENT),
    "fight": OneShot(music.fight, 0.95),
    "won": OneShot(music.won, 1.15),
    "level": OneShot(music.level, 1.45),
    "ambience_crypt": Loop(ambiences.crypt),
    "ambience_warrens": Loop(ambiences.warrens),
    "ambience_temple": Loop(ambiences.temple),
    "ambience_forge": Loop(ambiences.forge),
    "ambience_citadel": Loop(ambiences.citadel),
    "ambience_town": Loop(ambiences.town),
    "ambience_title": Loop(ambiences.title),
    "torch_burning": Loop(ambiences.torch, FAINT, RATE),
}
