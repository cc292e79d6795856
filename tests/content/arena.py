"""A scene with practice dummies, in which each kind of roll falls as the test says."""

import dataclasses
from functools import cache

from msgspec.structs import replace

from game.engine.ai.registry import BEHAVIOURS
from game.model import events as e
from game.model.catalogue import MonsterKind
from game.model.commands import Attack, Use, Wait
from game.model.components import Health, Monster
from game.model.geometry import Point
from tests.library import LIBRARY, RULE_SETS, shipped_catalogue
from tests.scenes import HEROES_FIRST, LoadedDice, Scene, door, monster, of

HIT, MISS = 10, -7
PASS, FAIL = -4, 9
WIDTH = 24
LIGHT, FOOD = ("torch",) * 5, ("ration",) * 5
HERO = {"hit_dice": 10, "hit_points": 90, "Elvish": 1, "Dwarvish": 1, "Old Imperial": 1}
FRAIL = {"hit_dice": 3, "hit_points": 6}

_PLAIN = {"pouches": {"hit_dice": 20, "damage_dice": 1}, "d18": {"hit_points": 90, "weapon": "one-handed"}}
_ARMOURED = {"pouches": {"armor": 2}, "d18": {"armor": "medium"}}
SPELLS = "shadow_bolt", "rot", "firebolt", "void_bolt", "lullaby"
DUMMIES = {
    "d": {},
    "u": {"tags": ("undead",)},
    "r": {"tags": ("beast",)},
    "m": {"pouches": {"hit_dice": 1}, "d18": {"hit_points": 1}},
    "B": {"pouches": {"damage_dice": 3}},
    "A": _ARMOURED,
    "E": {**_ARMOURED, "tags": ("evil",)},
    "a": {"reach": 6, "missile": "arrow"},
    "w": {"temper": "caster", "spell": "shadow_bolt"},
    "h": {"temper": "caster", "spell": "hex"},
    **{spell: {"temper": "caster", "spell": spell} for spell in SPELLS},
    "hammerfall": {"temper": "smasher", "spell": "hammerfall"},
    "bursting": {"on_death": "bursting"},
    "leeching": {"on_hit": "leeching"},
}
"""By their letters: plain, undead, beast, minion, brute, armoured, evil and armoured, archer, warlock, hexer.
The rest are named for the effect that they bear."""
LEGEND = {mark: monster(f"dummy {mark}") for mark in DUMMIES} | {
    "s": monster("dummy d", asleep=True),
    "L": door("locked"),
    "J": door("stuck"),
    "G": door("portcullis"),
}


@cache
def with_dummies(rules):
    def dummy(mark, quirks):
        numbers = RULE_SETS[rules].stat_blocks.read_monster(_PLAIN[rules] | quirks.get(rules, {}))
        fields = {"temper": "hunter"} | {name: value for name, value in quirks.items() if name not in _PLAIN}
        behaviour = BEHAVIOURS[fields["temper"]]
        fields |= {"nature": behaviour.nature, "wind_ups": behaviour.wind_ups}
        return MonsterKind(key=f"dummy {mark}", name="dummy", text="", weapon="stick", numbers=numbers, **fields)

    catalogue, dummies = shipped_catalogue(rules), [dummy(*entry) for entry in DUMMIES.items()]
    monsters = {**catalogue.monsters, **{kind.key: kind for kind in dummies}}
    return LIBRARY.edition(rules)._replace(catalogue=replace(catalogue, monsters=monsters))


class Fate:
    """The real rules, with dice that are loaded afresh for each roll.

    `ours` and `theirs` are how well each side attacks: 1 just wounds the unarmoured, and each point more gets past one
    more of AV or AC. `shortfall` is how far a check falls short for a plain hero. Under the d18 rules every die of
    damage or healing shows `pips`."""

    def __init__(self, rules):
        self._rules, self._pools = rules, rules.key == "pouches"
        self.ours, self.theirs, self.shortfall, self.pips = HIT, MISS, PASS, 4

    def __getattr__(self, name):
        return getattr(self._rules.combat if hasattr(self._rules.combat, name) else self._rules.checks, name)

    def _d18(self, total, *then):
        return LoadedDice((total - 1) % 6 + 1, (total - 1) // 6 * 6, *then)

    def _pool(self, roll, margin):
        attack, defence = (len(handful.dice) for handful in roll(LoadedDice()).roll.handfuls)
        return roll(LoadedDice(*[min(6, max(1, 1 + margin))] * attack, *[1] * defence))

    def initiative(self, dice, heroes):
        return self._rules.combat.initiative(LoadedDice(*HEROES_FIRST), heroes)

    def attack(self, dice, attacker, weapon, defender):
        margin = self.theirs if attacker.name.startswith("the ") else self.ours
        if self._pools:
            return self._pool(lambda loaded: self._rules.combat.attack(loaded, attacker, weapon, defender), margin)
        return self._rules.combat.attack(self._d18(8 + margin, *[self.pips] * 9), attacker, weapon, defender)

    def harm(self, dice, source, harm, victim):
        """Each Damage Die wins by 2, so 2 AV would turn one."""
        if self._pools:
            return self._pool(lambda loaded: self._rules.combat.harm(loaded, source, harm, victim), 2)
        return self._rules.combat.harm(LoadedDice(*[self.pips] * 9), source, harm, victim)

    def heal(self, dice, patient, power):
        return self._rules.combat.heal(LoadedDice(*[self.pips] * 9), patient, power)

    def roll(self, dice, fighter, check):
        total = 7 + self.shortfall
        loaded = LoadedDice(*((total + n) // 3 for n in range(3))) if self._pools else self._d18(13 - self.shortfall)
        return self._rules.checks.roll(loaded, fighter, check)


class Arena(Scene):
    """`rows` are parted by slashes, and floored to one width. The first tile is (1, 1). Heroes win initiative."""

    def __init__(
        self, rows, rules, *items, weapon="longsword", supplies=LIGHT + FOOD, scores=(), edition=None, **options
    ):
        lines = [row.ljust(WIDTH, ".") for row in rows.split("/")]
        lines[0] = lines[0][:-1] + ">"
        wall = "#" * (len(lines[0]) + 2)
        picture = "\n".join((wall, *(f"#{line}#" for line in lines), wall))
        super().__init__(
            picture,
            rules,
            edition=edition or with_dummies(rules),
            dice=HEROES_FIRST,
            gear=(weapon, *items),
            supplies=supplies,
            scores=HERO | dict(scores),
            **LEGEND | options,
        )
        self.load()
        self.rules = rules
        self.fate = Fate(self.world.rules)
        self.world.rules = dataclasses.replace(self.world.rules, combat=self.fate, checks=self.fate)
        self.foes = sorted((foe for foe, _ in self.world.each(Monster)), key=self.at)

    def per(self, pouches, d18):
        return pouches if self.rules == "pouches" else d18

    def round(self, command=None):
        """Gives one command or none, then lets the rest of the round pass."""
        number = self.view.fight and self.view.fight.round
        events = self.do(command) if command else []
        if number and self.view.fight and self.view.fight.round == number:
            events += self.end_round()
        return events

    def wait(self, turns=1):
        return [event for _ in range(turns) for event in self.do(Wait())]

    def using(self, key, x=None, y=1):
        return Use(self.ann, self.item(key), Point(x, y) if x else None)

    def use(self, key, x=None, y=1):
        return self.round(self.using(key, x, y))

    def attack(self, foe=0):
        return self.round(Attack(self.ann, self.foes[foe]))

    def strike(self, foe=0):
        """The damage of Ann's blow."""
        return of(self.attack(foe), e.Attacked)[0].damage

    def wounds(self, creature):
        return self.world.get(creature, Health).wounds if self.world.has(creature, Health) else "dead"

    @property
    def foe_wounds(self):
        return [self.wounds(foe) for foe in self.foes]

    def suffered(self, events):
        """By Ann, from blows."""
        return sum(blow.damage for blow in of(events, e.Attacked) if blow.target.id == self.ann)

    def carries(self, key):
        return any(item.kind.key == key for item in self.view.hero(self.ann).items)

    def conditions(self, creature):
        return (self.view.hero(creature) or self.view.monster(creature)).who.conditions
