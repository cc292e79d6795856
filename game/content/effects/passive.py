"""Declares the effects that work for as long as their item is worn or wielded."""

from game.content.effects.shorthand import ARMOR, JEWELS, MELEE, forms
from game.content.effects.verbs import CheatDeath, Hurt, Inflict
from game.content.effects.weapon_verbs import Riposte
from game.engine.core.effect import Effect
from game.model.traits import Trait
from game.model.triggers import Circumstance, Trigger

ALL = (
    Effect("strength", "Strength", "Brawny", 1, (*JEWELS, "hands", "waist"), forms=forms({"strength": 1}, {"STR": 3})),
    Effect("health", "Health", "Hale", 2, ("waist", "neck", "body"), forms=forms({"hit_dice": 2}, {"hit_points": 5})),
    Effect("speed", "Speed", "Swift", 3, ("body", "feet"), forms=forms({"haste": True}, {"haste": True})),
    Effect("ox", "the Ox", "Sturdy", 1, ("waist", "back", "feet"), forms=forms({"constitution": 2}, {"CON": 3})),
    Effect(
        "sorcery", "Sorcery", "Runed", 1, (*JEWELS, "head", "off hand"), forms=forms({"spellcasting": 3}, {"INT": 4})
    ),
    Effect(
        "physician",
        "the Physician",
        "Gentle",
        1,
        ("hands", "neck", "waist"),
        forms=forms({"first_aid": 3}, {"first_aid": True, "WIS": 3}),
    ),
    Effect(
        "fury",
        "Fury",
        "Furious",
        1,
        (*MELEE, "head", "waist"),
        forms=forms({"extra_dice": 2}, {"might": 3}),
        when=Circumstance.BLOODIED,
    ),
    Effect(
        "shadows",
        "Shadows",
        "Dusky",
        1,
        ("back", "body", "head"),
        forms=forms({"armor": 3}, {"dodge": 4}),
        when=Circumstance.IN_THE_DARK,
    ),
    Effect(
        "guardian",
        "the Guardian",
        "Sheltering",
        2,
        ("off hand", "back"),
        forms=forms({"armor": 1}, {"dodge": 2}),
        aura=True,
    ),
    Effect("detect_monster", "Detect Monster", "Wary", 1, (*JEWELS, *MELEE), traits=(Trait.SENSES_MONSTERS,)),
    Effect("water_walking", "Water-Walking", "Buoyant", 1, ("feet", "finger"), traits=(Trait.WATER_WALKING,)),
    Effect("flight", "the Feather", "Winged", 3, ("feet", "back"), traits=(Trait.LEVITATING,)),
    Effect("night_sight", "the Cat", "Cat-Eyed", 2, ("head", *JEWELS), traits=(Trait.NIGHT_SIGHT,)),
    Effect("light", "Light", "Shining", 1, (*MELEE, "off hand", "head", "neck"), traits=(Trait.GLOWING,)),
    Effect("silence", "Silence", "Hushed", 1, ("feet", "back"), traits=(Trait.SILENT,)),
    Effect("fasting", "Fasting", "Hermit’s", 1, ("waist", *JEWELS), traits=(Trait.FASTING,)),
    Effect("trap_sense", "Caution", "Careful", 1, ("feet", "head", "hands"), traits=(Trait.SENSES_TRAPS,)),
    Effect("tongues", "Tongues", "Eloquent", 2, ("head", "neck", "off hand"), traits=(Trait.TONGUES,)),
    Effect("fortune", "Fortune", "Lucky", 3, JEWELS, traits=(Trait.FORTUNATE,)),
    Effect(
        "cartography",
        "the Surveyor",
        "Surveyor’s",
        1,
        ("off hand", "head", "back"),
        traits=(Trait.MEASURES_ROOMS, Trait.KEEPS_SIZES, Trait.CHECKS_MAP),
    ),
    Effect("apothecary", "the Apothecary", "Apothecary’s", 2, ("hands", "head"), traits=(Trait.KNOWS_POTIONS,)),
    Effect("adder", "the Adder", "Scaled", 1, (*JEWELS, "hands", "feet"), traits=(Trait.POISON_PROOF,)),
    Effect("point_blank", "Point Blank", "Handy", 1, ("missile", "hands"), traits=(Trait.POINT_BLANK,)),
    Effect("reaching", "Reaching", "Long", 2, MELEE, reach=1),
    Effect("returning", "Returning", "Faithful", 1, MELEE, returns=True),
    Effect("thorns", "Thorns", "Barbed", 1, (*ARMOR, "back"), (Hurt(1, piercing=True),), trigger=Trigger.HIT_IN_MELEE),
    Effect("rime", "Rime", "Rimed", 1, (*ARMOR, "back"), (Inflict("chilled"),), trigger=Trigger.HIT_IN_MELEE),
    Effect(
        "riposte",
        "Riposte",
        "Duellist’s",
        2,
        (*MELEE, "off hand", "hands"),
        (Riposte(),),
        trigger=Trigger.MISSED_IN_MELEE,
    ),
    Effect("phoenix", "the Phoenix", "Undying", 4, ("neck", "back"), (CheatDeath(),), trigger=Trigger.SLAIN),
)
