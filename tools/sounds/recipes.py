"""Every sound by name, with its place in the mix."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tools.sounds import ambiences, dice, effects, music
from tools.sounds.synthesis import RATE, Chance, Signal

# Loudness in dBFS.
EVENT = -20
LIGHT_EVENT = -22  # Small things, and bright ones, which the ear hears as louder than they measure.
FREQUENT = -30
AMBIENCE = -36
FAINT = -40  # The torch plays on top of an ambience.


@dataclass(frozen=True)
class Effect:
    synthesise: Callable[[Chance], Signal]
    seconds: float
    loudness: float = EVENT


@dataclass(frozen=True)
class Loop:
    synthesise: Callable[[Chance], Signal]
    loudness: float = AMBIENCE
    rate: int = 16_000


# The name seeds the sound, so variants of one recipe differ.
RECIPES: dict[str, Effect | Loop] = {
    "dice_1": Effect(partial(dice.throw, count=3), 0.5),
    "dice_2": Effect(partial(dice.throw, count=4), 0.5),
    "dice_3": Effect(partial(dice.throw, count=4), 0.5),
    "click": Effect(effects.click, 0.05, FREQUENT),
    "refuse": Effect(effects.refuse, 0.24, LIGHT_EVENT),
    **{f"step_{variant}": Effect(effects.step, 0.14, FREQUENT) for variant in (1, 2, 3, 4)},
    **{f"splash_{variant}": Effect(effects.splash, 0.38, FREQUENT) for variant in (1, 2)},
    "blow_1": Effect(partial(effects.blow, weight=0.85), 0.32),
    "blow_2": Effect(partial(effects.blow, weight=1), 0.32),
    "blow_3": Effect(partial(effects.blow, weight=1.25), 0.36),
    "miss_1": Effect(effects.miss, 0.34, LIGHT_EVENT),
    "miss_2": Effect(effects.glance, 0.42, LIGHT_EVENT),
    "arrow": Effect(effects.arrow, 0.38, LIGHT_EVENT),
    "fall": Effect(effects.fall, 0.62),
    "dirge": Effect(music.dirge, 1.6),
    "door_open": Effect(effects.door_open, 0.72, LIGHT_EVENT),
    "door_shut": Effect(effects.door_shut, 0.48),
    "chest": Effect(effects.chest, 0.7),
    "coins_1": Effect(partial(effects.coins, count=6), 0.48, LIGHT_EVENT),
    "coins_2": Effect(partial(effects.coins, count=10), 0.48, LIGHT_EVENT),
    "pickup": Effect(effects.pickup, 0.32, LIGHT_EVENT),
    "drink": Effect(effects.drink, 0.66),
    "eat": Effect(effects.eat, 0.54, LIGHT_EVENT),
    "spell_1": Effect(music.fire_spell, 0.85),
    "spell_2": Effect(music.hex_spell, 0.8),
    "blessing": Effect(music.blessing, 1.2, LIGHT_EVENT),
    "trap": Effect(effects.trap, 0.6),
    "found": Effect(music.found, 0.9),
    "torch_light": Effect(effects.torch_light, 0.75),
    "torch_out": Effect(effects.torch_out, 0.62, LIGHT_EVENT),
    "stairs": Effect(effects.stairs, 1.1, LIGHT_EVENT),
    "fight": Effect(music.fight, 0.95),
    "won": Effect(music.won, 1.15),
    "level": Effect(music.level, 1.45),
    "ambience_crypt": Loop(ambiences.crypt),
    "ambience_warrens": Loop(ambiences.warrens),
    "ambience_temple": Loop(ambiences.temple),
    "ambience_forge": Loop(ambiences.forge),
    "ambience_citadel": Loop(ambiences.citadel),
    "ambience_town": Loop(ambiences.town),
    "ambience_title": Loop(ambiences.title),
    "torch_burning": Loop(ambiences.torch, FAINT, RATE),
}
