"""For each effect: what bears it, a piece of play, and how that goes without the effect and with it.

With a longsword a hero deals 2 (d18: 4). A dummy deals 1 (d18: 4), and a brute 3 (d18: 4)."""

from typing import NamedTuple

from game.model.terrain import Tile
from tests.content import bouts as b
from tests.content import scenarios as s
from tests.content.arena import HIT, MISS
from tests.content.scenarios import after_use, each


class Per(NamedTuple):
    pouches: object
    d18: object


def under(rules, expected):
    if isinstance(expected, Per):
        return under(rules, getattr(expected, rules))
    return type(expected)(under(rules, part) for part in expected) if isinstance(expected, list | tuple) else expected


SWORD, BOW = "longsword", "shortbow"
BLOW, ARROW, BITE, CRUSH = Per(2, 4), Per(2, 5), Per(1, 4), Per(3, 4)
ONE_DIE, TWO_DICE, THREE_DICE, SLAYING = Per(1, 2), Per(2, 3), Per(3, 5), Per(4, 8)
GUARD, PACE = Per(1, 0), Per(12, 6)
HURRY = each(b.pace, b.moves_and_attacks, b.guard)
UNHURRIED, HASTED = (PACE, Per(False, True), GUARD), (12, True, Per(1, 2))
FLOATING = each(s.crosses("%%"), s.crosses("__"), s.springs_a_trap)
CHILLED = [Per(2, 3), Per(2, 3), CRUSH]

PASSIVE = {
    "strength": ("amulet", s.forcing_bonus, 0, 1),
    "health": ("belt", b.blows_to_die, Per(3, 6), Per(5, 11)),
    "speed": ("boots", HURRY, UNHURRIED, (12, True, Per(1, 0))),
    "ox": ("belt", s.scrolls_lifted, Per(4, 6), Per(6, 9)),
    "sorcery": ("amulet", s.reading_bonus, 0, Per(3, 1)),
    "physician": ("amulet", b.first_aid, Per(-1, 0), 2),
    "fury": ("belt", each(b.damage(share_lost=0.49), b.damage(share_lost=0.5)), (BLOW, BLOW), (BLOW, Per(4, 7))),
    "shadows": ("cloak", each(b.guard, b.guard_in_the_dark), (GUARD, GUARD), (GUARD, 4)),
    "guardian": ("cloak", each(b.guard_with_an_ally(5), b.guard_with_an_ally(10)), (GUARD, GUARD), (2, GUARD)),
    "detect_monster": ("ring", each(s.trembles(50), s.trembles(55)), (False, False), (True, False)),
    "water_walking": ("boots", FLOATING, (False, False, True), (True, False, True)),
    "flight": ("boots", FLOATING, (False, False, True), (True, True, False)),
    "night_sight": ("ring", s.feet_seen_in_the_dark, 0, 30),
    "light": ("amulet", s.feet_seen_in_the_dark, 0, 15),
    "silence": ("boots", s.wakes_a_sleeper, True, False),
    "fasting": ("belt", s.rations_after_two_hours, (3, False), (5, False)),
    "trap_sense": ("boots", s.traps_known, [], [20]),
    "tongues": ("amulet", each(s.reading_bonus, s.reads_elvish), (0, Per(True, False)), (2, True)),
    "fortune": ("ring", each(s.forcing_bonus, s.reading_bonus), (0, 0), (2, 2)),
    "cartography": ("cloak", s.surveys, (False, False, False), (True, True, True)),
    "apothecary": ("bracers", s.names_potions, False, True),
    "adder": ("ring", s.gets_poisoned, True, False),
    "point_blank": (BOW, b.damage(), ONE_DIE, ARROW),
    "reaching": (SWORD, each(b.reaches("@.d"), b.reaches("@..d")), (False, False), (True, False)),
    "returning": (SWORD, b.throws_twice, False, True),
    "thorns": (
        "cloak",
        each(b.foe_wounds("@A", "stand", HIT), b.foe_wounds("@A", "stand", MISS), b.foe_wounds("@..a", "stand", HIT)),
        ([0], [0], [0]),
        ([ONE_DIE], [0], [0]),
    ),
    "rime": (
        "cloak",
        each(b.blows_taken("@B", "stand", 2), b.chase),
        ([CRUSH] * 2, Per(7, 6)),
        ([CRUSH, Per(2, 3)], Per(4, 2)),
    ),
    "riposte": (
        SWORD,
        each(b.foe_wounds("@d", "stand", MISS), b.foe_wounds("@d", "stand", HIT)),
        ([0], [0]),
        ([BLOW], [0]),
    ),
    "phoenix": ("amulet", b.blows_to_die, Per(3, 6), Per(4, 7)),
}

ON_HIT = {
    "holy": (SWORD, each(b.damage("@u"), b.damage("@r")), (BLOW, BLOW), (SLAYING, BLOW)),
    "hunting": (SWORD, each(b.damage("@r"), b.damage("@u")), (BLOW, BLOW), (SLAYING, BLOW)),
    "executioner": (SWORD, each(b.damage(), b.second_blow()), (BLOW, BLOW), (BLOW, SLAYING)),
    "assassin": (BOW, each(b.damage("@...s"), b.damage("@...d")), (ARROW, ARROW), (Per(5, 15), ARROW)),
    "righteous": (SWORD, each(b.damage("@E", 1), b.damage("@A", 1)), (0, 0), (BLOW, 0)),
    "levitation": (SWORD, b.blows_taken("@d"), [BITE] * 3, [0, BITE, BITE]),
    "flame": (SWORD, b.foe_wounds_by_round("@d"), [BLOW] * 3, [Per(3, 6), Per(4, 8), Per(4, 8)]),
    "frost": (SWORD, each(b.blows_taken("@B"), b.chase), ([CRUSH] * 3, Per(7, 6)), (CHILLED, Per(4, 2))),
    "venom": (
        SWORD,
        each(b.blows_taken("@B"), b.blows_taken("@u", rounds=1)),
        ([CRUSH] * 3, [BITE]),
        ([2, 2, 2], [BITE]),
    ),
    "thunder": (SWORD, b.blows_taken("@a"), [ONE_DIE] * 3, [0, ONE_DIE, ONE_DIE]),
    "terror": (SWORD, each(b.blows_taken("@d", rounds=2), b.flees("attack")), ([BITE] * 2, False), ([0, 0], True)),
    "marking": (
        SWORD,
        each(b.second_blow(), b.second_blow(-2), b.second_blow(-3)),
        (BLOW, 0, 0),
        (Per(3, 4), Per(0, 4), 0),
    ),
    "force": (
        SWORD,
        each(*map(b.foe_wounds, ("@d._", "@d.%", "@d.._"))),
        ([BLOW], [BLOW], [BLOW]),
        (["dead"], ["dead"], [BLOW]),
    ),
    "hook": (BOW, each(b.foe_wounds("@._.d"), b.foe_steps("@...a", "attack")), ([ARROW], [0]), (["dead"], [3])),
    "cleaving": (
        SWORD,
        each(b.foe_wounds("d@d"), b.foe_wounds("d@.d")),
        ([BLOW, 0], [BLOW, 0]),
        ([BLOW, BLOW], [BLOW, 0]),
    ),
    "storm": (
        SWORD,
        each(b.foe_wounds("@d..A"), b.foe_wounds("@d...A")),
        ([BLOW, 0], [BLOW, 0]),
        ([BLOW, ONE_DIE], [BLOW, 0]),
    ),
    "vampiric": (SWORD, each(b.regained_by_attacking("@m"), b.regained_by_attacking("@d")), (0, 0), (Per(1, 4), 0)),
    "momentum": (SWORD, b.kills_in_a_round, 1, 2),
}

ACTIVATED = {
    "explosion": ("scroll", b.foe_wounds("@...A.dd", 5), [0, 0, 0], [Per(5, 12), Per(5, 12), 0]),
    "lightning": ("wand", b.foe_wounds("@.A.....dd", 3), [0, 0, 0], [THREE_DICE, THREE_DICE, 0]),
    "piercing": (BOW, b.foe_wounds("@.d.....dd", 3), [0, 0, 0], [ARROW, ARROW, 0]),
    "gust": ("wand", b.foe_wounds("@.d.._d..._", 3), [0, 0], ["dead", 0]),
    "wall_of_ice": ("wand", b.foe_steps("@.....d", 4), [5], [0]),
    "sleep": (
        "wand",
        each(b.blows_taken("@d", 2, rounds=4), b.wakes_when_hurt),
        ([BITE] * 4, True),
        ([0, 0, 0, BITE], True),
    ),
    "web": (
        "wand",
        each(b.foe_steps("@...d", 5, rounds=3), b.blow_after(3), b.blow_after(3, -1)),
        ([3, 0, 0], BLOW, 0),
        ([0, 0, 3], Per(3, 4), Per(0, 4)),
    ),
    "fear": ("wand", each(b.blows_taken("@d", None, 2), b.flees(None)), ([BITE] * 2, False), ([0, 0], True)),
    "madness": ("wand", b.foe_wounds_by_round("@_dd", 3), [0, 0, 0], [BITE, Per(2, 8), Per(2, 8)]),
    "swap": ("wand", s.columns("@_d", 3), [1, 3], [3, 1]),
    "blink": (
        "wand",
        each(s.columns("@.___._", 6), lambda begin: min(s.columns("@.___", 7, heroes=2)(begin)) > 5),
        ([1], False),
        ([6], True),
    ),
    "snare": (
        "wand",
        each(b.foe_wounds("@....d", 4), b.foe_steps("@....d", 4, rounds=2), s.steps_on_own_snare),
        ([0], [4, 0], False),
        ([THREE_DICE], [2, 0], False),
    ),
    "open_door": ("ring", each(s.passes_a_far_door("L"), s.passes_a_far_door("J")), (False, False), (True, True)),
    "x_ray": (
        "circlet",
        after_use(each(*map(s.sees_the_sleeper, ("@#..s", "@+..s", "@##.s")), s.lasts)),
        (False, False, False, 0),
        (True, True, False, 10),
    ),
    "magic_immunity": ("amulet", b.bolts_taken, [TWO_DICE] * 2, [TWO_DICE]),
    "daylight": (
        "wand",
        after_use(each(s.feet_seen_in_the_dark, s.everyone_is_changed, s.lasts)),
        (0, False, 0),
        (15, True, 20),
    ),
    "haste": (
        "wand",
        after_use(each(HURRY, s.everyone_is_changed, s.lasts)),
        (UNHURRIED, False, 0),
        (HASTED, True, 10),
    ),
    "mending": ("scroll", s.remedy(heroes=2), ([0, 0], True), ([Per(2, 8)] * 2, False)),
    "mapping": ("scroll", after_use(s.charted), (Tile.UNKNOWN, Tile.WALL), (Tile.FLOOR, Tile.WALL)),
    "find_traps": ("wand", after_use(s.traps_known), [], [20, 25, 80]),
    "lore": ("orb", after_use(s.names_potions), False, True),
}

POTIONS = {
    "healing": ("potion_health", s.remedy(), ([0], True), ([Per(2, 8)], True)),
    "renewal": ("potion_renewal", s.remedy(), ([0], True), ([Per(4, 16)], False)),
    "quickness": ("potion_speed", after_use(each(HURRY, s.lasts)), (UNHURRIED, 0), (HASTED, 10)),
    "might": ("potion_might", after_use(each(b.damage(), s.lasts)), (BLOW, 0), (Per(4, 7), 10)),
    "stoneskin": ("potion_stoneskin", after_use(each(b.guard, s.lasts)), (GUARD, 0), (Per(4, 5), 10)),
    "lightness": (
        "potion_levitation",
        after_use(each(FLOATING, s.lasts)),
        ((False, False, True), 0),
        ((True, True, False), 20),
    ),
    "water_step": (
        "potion_water_walking",
        after_use(each(FLOATING, s.lasts)),
        ((False, False, True), 0),
        ((True, False, True), 20),
    ),
    "owl": ("potion_owl", after_use(each(s.feet_seen_in_the_dark, s.lasts)), (0, 0), (30, 60)),
    "poison": ("potion_poison", b.blows_taken("@B", "throw"), [CRUSH] * 3, [2, 2, 2]),
    "fire": ("potion_fire", b.foe_wounds_by_round("@d", "throw"), [0, 0, 0], [Per(2, 4), Per(3, 6), Per(3, 6)]),
    "slumber": ("potion_slumber", b.blows_taken("@d", "throw", rounds=4), [BITE] * 4, [0, 0, 0, BITE]),
}

UNOWNED = {
    "dressing": ("bandage", s.bandaging, (0, 0, True), (Per(1, 4), 1, False)),
    "blessing": ("", s.blessed, (0, True), (2, False)),
    "secrets": ("", s.takes_the_secret_door, False, True),
    "raise_gates": ("", s.passes_two_gates, False, True),
    "alarm": ("", each(s.sleeper_comes(150), s.sleeper_comes(155)), (False, False), (True, False)),
    "banishing": ("", s.column_after_a_rune, 4, 1),
    "hex": ("", s.hexed, (False, 0, 0), (True, -2, 20)),
    "shadow_bolt": ("", b.bolted, 0, TWO_DICE),
    "rot": ("", b.hurts(b.bolted), False, True),
    "firebolt": ("", b.hurts(b.bolted), False, True),
    "void_bolt": ("", b.hurts(b.bolted), False, True),
    "lullaby": ("", b.lulled, False, True),
    "hammerfall": ("", b.hurts(b.hammered), False, True),
    "bursting": ("", b.hurts(b.burst_on), False, True),
    "leeching": ("", b.leeched, 5, Per(4, 1)),
    "dousing": ("", b.torches_after_a_cascade, 5, 4),
}

TRIALS = PASSIVE | ON_HIT | ACTIVATED | POTIONS | UNOWNED
