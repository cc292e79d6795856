"""Traits say what a creature can or cannot do, whether a skill, a species, an item or a condition is the cause."""

from enum import StrEnum

from game.model.geometry import FEET_PER_TILE


class Trait(StrEnum):
    """Each value is how the data files spell it."""

    WATER_WALKING = "water-walking"
    LEVITATING = "levitating"
    SILENT = "silent"
    HELD = "held"
    ALOFT = "aloft"
    SLOW = "slow"
    STUNNED = "stunned"
    AFRAID = "afraid"
    MADDENED = "maddened"
    WARY = "wary"

    DARK_SIGHT = "dark sight"
    MOON_SIGHT = "moon sight"
    NIGHT_SIGHT = "night sight"
    X_RAY = "x-ray"
    GLOWING = "glowing"
    SENSES_MONSTERS = "senses monsters"
    SENSES_TRAPS = "senses traps"

    FASTING = "fasting"
    POISON_PROOF = "poison-proof"
    WARDED = "warded"
    FORTUNATE = "fortunate"
    HEXED = "hexed"
    TONGUES = "tongues"
    POINT_BLANK = "point blank"

    KNOWS_HEALING = "knows healing"
    KNOWS_POTIONS = "knows potions"
    BREWS_HEALING = "brews healing"
    TASTES_POTIONS = "tastes potions"
    GIVES_AID = "gives aid"
    MAKES_BANDAGES = "makes bandages"
    STABILISES = "stabilises"
    DISABLES_CHESTS = "disables chests"
    REARMS = "rearms"
    BUILDS_TRAPS = "builds traps"
    MEASURES_ROOMS = "measures rooms"
    KEEPS_SIZES = "keeps sizes"
    CHECKS_MAP = "checks map"


DARK_SIGHT_RADIUS = 2
NIGHT_SIGHT_RADIUS = 6
GLOW_RADIUS = 3
MONSTER_SENSE_RADIUS = 10
TRAP_SENSE_RADIUS = 4

MEANINGS = {
    Trait.WATER_WALKING: "walks on deep water, and leads the party over it by the hand",
    Trait.LEVITATING: "floats over chasms, water and floor traps, and leads the party by the hand",
    Trait.SILENT: "muffles the party, so that footsteps wake no sleeper",
    Trait.HELD: "cannot move",
    Trait.ALOFT: "cannot strike in melee",
    Trait.SLOW: "moves a third as far",
    Trait.STUNNED: "cannot move or act",
    Trait.AFRAID: "runs, and will not fight",
    Trait.MADDENED: "attacks its own side",
    Trait.WARY: "cannot be moved or hindered by a hero’s move",
    Trait.DARK_SIGHT: f"sees {DARK_SIGHT_RADIUS * FEET_PER_TILE} feet in total darkness",
    Trait.MOON_SIGHT: "sees by moonlight as by day",
    Trait.NIGHT_SIGHT: f"sees {NIGHT_SIGHT_RADIUS * FEET_PER_TILE} feet with no light",
    Trait.X_RAY: "sees through doors and thin walls, lit or not",
    Trait.GLOWING: f"sheds light for {GLOW_RADIUS * FEET_PER_TILE} feet, with no torch",
    Trait.SENSES_MONSTERS: f"trembles when monsters are within {MONSTER_SENSE_RADIUS * FEET_PER_TILE} feet",
    Trait.SENSES_TRAPS: f"finds every trap within {TRAP_SENSE_RADIUS * FEET_PER_TILE} feet",
    Trait.FASTING: "needs no food",
    Trait.POISON_PROOF: "cannot be poisoned",
    Trait.WARDED: "absorbs the next harmful spell",
    Trait.FORTUNATE: "has advantage on every check",
    Trait.HEXED: "has disadvantage on every check",
    Trait.TONGUES: "knows every language, and has advantage to read scrolls",
    Trait.POINT_BLANK: "can shoot with an enemy adjacent",
    Trait.KNOWS_HEALING: "knows healing potions on sight",
    Trait.KNOWS_POTIONS: "knows every potion on sight",
    Trait.BREWS_HEALING: "brews healing potions with no roll",
    Trait.TASTES_POTIONS: "has advantage to identify potions",
    Trait.GIVES_AID: "may give First Aid after a fight",
    Trait.MAKES_BANDAGES: "makes bandages with no roll",
    Trait.STABILISES: "can stabilise a fallen hero, with a kit",
    Trait.DISABLES_CHESTS: "disables chest traps with no roll",
    Trait.REARMS: "rearms simple traps with no roll",
    Trait.BUILDS_TRAPS: "can build traps, with the tools",
    Trait.MEASURES_ROOMS: "gets each new room’s size and outline",
    Trait.KEEPS_SIZES: "keeps rooms’ sizes on the map",
    Trait.CHECKS_MAP: "can ask if a room hides a way out",
}
"""Each follows a creature's name, and is the wording that players read."""
