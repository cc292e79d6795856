"""Whether a piece of gear would help a hero, judged by exact odds against the dungeon's master."""

import dataclasses
from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from game.engine.combat import attacks
from game.engine.core.campaign import theme_of
from game.engine.core.creatures import fighter, item_kind, pack, worn
from game.engine.core.world import World, derived
from game.engine.exploration.spawning import spawn_item
from game.engine.items import inventory
from game.engine.items.identification import item_name
from game.model.components import KIT, Budget, Carried, Fitted, Health, Hero, Hunger, Item, Scores
from game.model.ruleset import Fighter, Weapon
from game.model.words import joined, said
from game.rules.odds import mean
from game.session.session import Session, empty_world
from game.session.view.snapshots import ItemView

Verdict: TypeAlias = Literal["better", "worse", "the same", "a trade-off", "unusable"]
_CHANGES = ("weaker", "stronger"), ("less safe", "safer"), ("less reach", "more reach"), ("frailer", "tougher")


class Fitting(NamedTuple):
    verdict: Verdict
    why: str
    summary: str


@derived(*KIT)
def _worth(world: World, hero: int, gear: tuple[int, ...]) -> dict[tuple[str, str], Fraction | int]:
    """Each measure, under the words for losing and for gaining it."""
    rules, arms, state = world.rules, attacks.wielded(world, hero, gear), fighter(world, hero, gear)
    foe = Fighter("", world.catalogue.monsters[theme_of(world).keeper.monsters[0][0]].numbers)
    state = Fighter(state.name, state.scores, state.bonuses)
    # Against a hero of fixed health, or more Hit Dice would seem to draw more wounds.
    dealt, taken = (
        rules.combat.attack_odds(state, arms.weapon, foe),
        rules.combat.attack_odds(
            foe, Weapon("", foe.scores), replace(state, wounds=max(0, rules.combat.max_health(state) - 3))
        ),
    )
    worth: dict[tuple[str, str], Fraction | int] = dict(
        zip(_CHANGES, (mean(dealt), -mean(taken), arms.reach, rules.combat.max_health(state)), strict=True)
    )
    worth |= {(f"less {stat}", f"more {stat}"): state.total(stat) for stat, _ in rules.sheet.stats(state)}
    magic = (
        effect
        for item in gear
        for effect in item_kind(world, item).magic
        if not effect.numbers or effect.against or effect.when or effect.aura
    )
    return worth | {(f"loses {effect.name}", f"gains {effect.name}"): 1 for effect in magic}


def try_on(session: Session, hero: int, item: int) -> Fitting:
    return _try_on(session.world, hero, item)


def try_on_wares(session: Session, kinds: Iterable[str]) -> dict[str, dict[int, Fitting]]:
    """How each kind would suit each hero. A ware is no entity until bought, so it is made in a world apart."""
    if not (kinds := list(dict.fromkeys(kinds))):
        return {}
    room, doubles = _fitting_room(session)
    wares = {kind: spawn_item(room, kind) for kind in kinds}
    return {
        kind: {hero: _try_on(room, double, item) for hero, double in doubles.items()} for kind, item in wares.items()
    }


def _fitting_room(session: Session) -> tuple[World, dict[int, int]]:
    """It holds only a double of each hero, with their pack. What it shares with the game it only reads."""
    world = session.world
    room = empty_world(session.edition, world.campaign)
    room.clock = world.clock
    room.exploration = world.exploration
    room.fight = world.fight
    room.floor, doubles = world.floor, {}
    for hero in (hero.who.id for hero in session.view.roster):
        doubles[hero] = double = room.create(
            *(world.get(hero, kind) for kind in (Hero, Scores, Health, Hunger, Budget)), at=world.where(hero)
        )
        for item in pack(world, hero):
            copy = room.create(world.get(item, Item), Carried(double, world.get(item, Carried).worn))
            if fitted := world.find(item, Fitted):
                room.add(copy, dataclasses.replace(fitted, hero=double if fitted.hero == hero else 0))
    return room, doubles


@derived(*KIT)
def _try_on(world: World, hero: int, item: int) -> Fitting:
    if reason := inventory.equip_refusal(world, hero, item):
        return Fitting("unusable", "", reason)
    gear = inventory.gear_with(world, hero, item)
    arms, new, old = (
        attacks.wielded(world, hero, gear),
        _worth(world, hero, gear),
        _worth(world, hero, worn(world, hero)),
    )
    changes = {words: change for words in new | old if (change := new.get(words, 0) - old.get(words, 0))}
    why = ", ".join(words[change > 0] for words, change in changes.items())
    now = world.rules.sheet.summary(fighter(world, hero), attacks.wielded(world, hero).weapon)
    then, ups = (
        world.rules.sheet.summary(fighter(world, hero, gear), arms.weapon),
        {change > 0 for change in changes.values()},
    )
    summary = then if then == now else f"{now} becomes {then}"
    lost = [
        item_name(world, old)
        for old in worn(world, hero)
        if old not in gear and item_kind(world, old).place != item_kind(world, item).place
    ]
    switches = arms.weapon.ranged != attacks.wielded(world, hero).weapon.ranged
    up_close = switches and ("best at a distance" if arms.weapon.ranged else "best up close")
    why = ", ".join(said(why, up_close, lost and f"puts away the {joined(lost)}"))
    if len(ups) == 2 or switches:
        return Fitting("a trade-off", why, summary)
    return Fitting("better" if True in ups else "worse" if ups else "the same", why, summary)


def upgrades(session: Session) -> dict[int, ItemView]:
    """For each hero who would gain from spare gear in the party's packs, one such piece."""
    heroes = session.view.heroes
    spare = {item.kind.key: item for hero in heroes for item in hero.items if item.kind.place and not item.worn}
    return {
        hero.who.id: item
        for hero in heroes
        for item in spare.values()
        if try_on(session, hero.who.id, item.id).verdict == "better"
    }


def is_an_upgrade(session: Session, hero: int, item: int) -> bool:
    """Better, or a trade-off that loses nothing in a fight and gains something there."""
    fitting = try_on(session, hero, item)
    losses, gains = ({words[side] for words in _CHANGES} & set(fitting.why.split(", ")) for side in (0, 1))
    return fitting.verdict == "better" or (
        fitting.verdict == "a trade-off" and bool(gains - {"more reach"}) and not losses
    )
