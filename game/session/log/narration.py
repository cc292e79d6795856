"""Puts events into words."""

from collections.abc import Iterator
from typing import TypeAlias

from game.model import events as e
from game.model.events import Tone
from game.model.ruleset import HUNGER_PENALTY, RuleSet
from game.model.words import capital, counted, indefinite, joined, tally

Line: TypeAlias = tuple[str, Tone]

_STIRS = {"springs": "springs from hiding", "sounds the alarm": "blows its horn"}
"""Any other stir is told in its own words."""


def narrate(event: e.Event, rules: RuleSet) -> list[Line]:
    """Returns the lines that an event adds to the log. Many add none."""
    told = (*_fighting(event, rules), *_magic(event, rules), *_delving(event), *_supplies(event))
    return [(capital(text), tone) for text, tone in told]


def _fighting(event: e.Event, rules: RuleSet) -> Iterator[Line]:
    unit = rules.sheet.health_unit
    match event:
        case e.Attacked(attacker, target, damage=0):
            yield f"{attacker.name} fails to hurt {target.name}.", "quiet"
        case e.Attacked(attacker, target, damage=damage):
            yield f"{attacker.name} wounds {target.name} for {damage} {unit}{_leaving(target)}.", _tone_of_harm(target)
        case e.Died(who) if who.hero:
            yield f"{who.name} is dead.", "bad"
        case e.Died(who):
            yield f"{who.name} is slain.", "good"
        case e.Healed(who, amount, cause):
            yield f"{who.name} regains {amount} {unit} from {cause}.", "good" if who.hero else "warning"
        case e.Braced(who):
            yield f"{who.name} takes a defensive stance.", "quiet"
        case e.Manoeuvred(who, words=words):
            yield f"{who.name} {words}.", "plain"
        case e.Stirred(who, how):
            yield f"{who.name} {_STIRS.get(how, how)}!", "warning"
        case e.WindUpBegan(who, name):
            yield f"{who.name} begins its {name}.", "warning"
        case e.WindUpBroken(who, name, reels):
            sequel = "and it reels" if reels else "but a master does not reel"
            yield f"{who.name}’s {name} is broken, {sequel}.", "good"
        case e.MonstersSighted(names=names, herald=herald):
            yield herald or f"You see {tally(names)}.", "warning"
        case e.FightBegan(summary=summary):
            yield f"A fight! {capital(summary)}.", "warning"
        case e.ObjectiveSettled(won, text):
            yield text, "loot" if won else "bad"
        case e.FightEnded(won=True):
            yield "The fight is won.", "plain"
        case e.FightEnded():
            yield "The enemy is out of sight. The fight is over.", "plain"


def _magic(event: e.Event, rules: RuleSet) -> Iterator[Line]:
    match event:
        case e.Harmed(who, amount=0, cause=cause):
            yield f"{cause} does {who.name} no harm.", "quiet"
        case e.Harmed(who, amount, cause):
            yield f"{cause} costs {who.name} {amount} {rules.sheet.health_unit}{_leaving(who)}.", _tone_of_harm(who)
        case e.Checked(success=success, roll=roll):
            yield f"{roll.handfuls[0].label} {'succeeds' if success else 'fails'}.", "quiet"
        case e.ConditionChanged(who, name, harmful, began=True):
            yield f"{who.name} is {name}.", _tone_of_condition(who, harmful=harmful)
        case e.ConditionChanged(who, name, harmful) if harmful or who.hero:
            yield f"{who.name} is no longer {name}.", "quiet"
        case e.TrapSprung(who, name):
            yield f"{who.name} sets off {indefinite(name)}!", _tone_of_harm(who)
        case e.Revealed(by, found=found):
            yield f"The {by} shows {tally(found)}.", "warning"
        case e.Left(who, how):
            yield f"{who.name} {how}.", "quiet"
        case e.Revived(who):
            yield f"{who.name} breathes again!", "good"
        case e.LevelGained(roll=roll):
            yield f"{roll.handfuls[0].label}: {roll.verdict}.", "loot"
        case e.Trembled(name):
            yield f"The {name} trembles: monsters are near.", "warning"
        case e.Message(text, tone):
            yield text, tone


def _delving(event: e.Event) -> Iterator[Line]:
    match event:
        case e.FloorEntered(dungeon, depth):
            yield f"{dungeon}, floor {depth}. Find the stairs.", "plain"
        case e.RoomEntered(name):
            is_a_common_noun = name[0].islower()
            yield f"You enter {indefinite(name) if is_a_common_noun else name}.", "plain"
        case e.Recited(text=text):
            yield text, "plain"
        case e.ThingsSighted(names):
            yield f"You spot {tally(names)}.", "plain"
        case e.Searched(found=found) if found:
            yield f"The search finds {tally(found)}!", "loot"
        case e.Searched():
            yield "The search finds nothing.", "quiet"
        case e.WanderersRolled(peaceful=True, roll=roll):
            yield f"Wanderers are near. {roll.verdict}.", "plain"
        case e.WanderersRolled(coming=True):
            yield "Something is moving in the dark.", "warning"
        case e.Opened(name, contents=contents):
            yield f"The {name} yields {tally(contents) or 'only dust'}.", "loot"
        case e.TownReached(cleared) if cleared:
            yield f"{cleared} is done. You reach town at dusk.", "good"
        case e.TownReached():
            yield "You reach town at dusk.", "plain"
        case e.DelveEnded(retired=True):
            yield "You hang up your packs.", "good"
        case e.DelveEnded():
            yield "The last light goes out.", "bad"


def _supplies(event: e.Event) -> Iterator[Line]:
    match event:
        case e.TorchChanged("lit", spare=0):
            yield "You light your last torch.", "warning"
        case e.TorchChanged("lit", spare):
            yield f"You light a torch ({spare} spare).", "quiet"
        case e.TorchChanged("put out"):
            yield "You put out the torch.", "plain"
        case e.TorchChanged("none left"):
            yield "You have no torch left. Now you see only what other lights show, and cannot search the dark.", "bad"
        case e.MealTaken():
            yield from _meal(event)
        case e.CoinsFound(amount):
            yield f"You pocket {amount} gp.", "loot"
        case e.PickedUp(who, names, lore):
            yield f"{who.name} picks up {tally(names)}.", "loot"
            for line in lore:
                yield line, "quiet"
        case e.NoRoom(names=names):
            yield f"No pack has room for {tally(names)}, left on the floor.", "warning"
        case e.Handled(who, "makes", name):
            yield f"{who.name} makes {indefinite(name)}.", "plain"
        case e.Handled(who, verb, name):
            yield f"{who.name} {verb} the {name}.", "plain"


def _meal(meal: e.MealTaken) -> Iterator[Line]:
    if meal.fed:
        is_whole_party = meal.mouths > 1 and len(meal.fed) == meal.mouths
        eating = "The party eats" if is_whole_party else _clause(meal.fed, "eat")
        yield f"{eating} ({counted(meal.rations_left, 'ration')} left).", "quiet"
    if meal.unfed:
        yield f"{_clause(meal.unfed, 'starve')}: -{HUNGER_PENALTY} on rolls for each hour.", "bad"
    elif meal.rations_left < meal.mouths:
        yield "Too little food for the next meal.", "warning"
    elif meal.rations_left < 2 * meal.mouths:
        yield "Food for one more meal.", "warning"


def _clause(subjects: tuple[str, ...], verb: str) -> str:
    """Makes the verb agree, as in "Ann eats" and "Ann and Bob eat"."""
    if len(subjects) == 1:
        verb += "s"
    return f"{joined(subjects)} {verb}"


def _leaving(victim: e.CreatureSnapshot) -> str:
    return f", leaving {victim.health}" if victim.health else ""


def _tone_of_harm(victim: e.CreatureSnapshot) -> Tone:
    return "bad" if victim.hero else "good"


def _tone_of_condition(who: e.CreatureSnapshot, *, harmful: bool) -> Tone:
    if harmful:
        return _tone_of_harm(who)
    return "good" if who.hero else "quiet"
