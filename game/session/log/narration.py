"""Puts events into words."""

from collections.abc import Iterator
from typing import TypeAlias

from game.model import events as e
from game.model.events import Tone
from game.model.ruleset import HUNGER_PENALTY, RuleSet
from game.model.words import capital, counted, indefinite, joined, tally

Line: TypeAlias = tuple[str, Tone]

_STIRS = {"springs": "springs from hiding", "sounds the alarm": "blows its horn"}


def narrate(event: e.Event, rules: RuleSet) -> list[Line]:
    told = (*_fighting(event, rules), *_magic(event, rules), *_delving(event), *_supplies(event))
    return [(capital(text), tone) for text, tone in told]


def _fighting(event: e.Event, rules: RuleSet) -> Iterator[Line]:
    unit = rules.sheet.health_unit
    match event:
        case e.Attacked(attacker, target, damage=0):
            yield f"{attacker.name} fails to hurt {target.name}.", "quiet"
        case e.Attacked(attacker, target, damage=damage):
            left = f", leaving {target.health}" if target.health else ""
            yield (f"{attacker.name} wounds {target.name} for {damage} {unit}{left}.", "bad" if target.hero else "good")
        case e.Died(who):
            yield (f"{who.name} is dead.", "bad") if who.hero else (f"{who.name} is slain.", "good")
        case e.Healed(who, amount, cause):
            yield f"{who.name} regains {amount} {unit} from {cause}.", "good" if who.hero else "warning"
        case e.Braced(who):
            yield f"{who.name} takes a defensive stance.", "quiet"
        case e.Stirred(who, how):
            yield f"{who.name} {_STIRS.get(how, how)}!", "warning"
        case e.WindUpBegan(who, name):
            yield f"{who.name} begins its {name}.", "warning"
        case e.WindUpBroken(who, name):
            yield f"{who.name}’s {name} is broken, and it reels.", "good"
        case e.MonstersSighted(names=names, herald=herald):
            yield herald or f"You see {tally(names)}.", "warning"
        case e.FightBegan(summary=summary):
            yield f"A fight! {capital(summary)}.", "warning"
        case e.FightEnded(won):
            yield "The fight is won." if won else "The enemy is out of sight. The fight is over.", "plain"


def _magic(event: e.Event, rules: RuleSet) -> Iterator[Line]:
    match event:
        case e.Harmed(who, 0, cause):
            yield f"{cause} does {who.name} no harm.", "quiet"
        case e.Harmed(who, amount, cause):
            left = f", leaving {who.health}" if who.health else ""
            yield f"{cause} costs {who.name} {amount} {rules.sheet.health_unit}{left}.", "bad" if who.hero else "good"
        case e.Checked(success=success, roll=roll):
            yield f"{roll.handfuls[0].label} {'succeeds' if success else 'fails'}.", "quiet"
        case e.ConditionChanged(who, name, harmful, began=True):
            yield (
                f"{who.name} is {name}.",
                "quiet" if not (harmful or who.hero) else "bad" if harmful and who.hero else "good",
            )
        case e.ConditionChanged(who, name, harmful) if harmful or who.hero:
            yield f"{who.name} is no longer {name}.", "quiet"
        case e.TrapSprung(who, name):
            yield f"{who.name} sets off {indefinite(name)}!", "bad" if who.hero else "good"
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
            yield f"You enter {indefinite(name) if name[0].islower() else name}.", "plain"
        case e.Recited(text=text):
            yield text, "plain"
        case e.ThingsSighted(names):
            yield f"You spot {tally(names)}.", "plain"
        case e.Searched(found=found):
            yield ((f"The search finds {tally(found)}!", "loot") if found else ("The search finds nothing.", "quiet"))
        case e.WanderersRolled(coming=True):
            yield "Something is moving in the dark.", "warning"
        case e.Opened(name, contents=contents):
            yield f"The {name} yields {tally(contents) or 'only dust'}.", "loot"
        case e.TownReached(cleared):
            yield (
                (f"{cleared} is done. You reach town at dusk.", "good")
                if cleared
                else ("You reach town at dusk.", "plain")
            )
        case e.DelveEnded(retired):
            yield ("You hang up your packs.", "good") if retired else ("The last light goes out.", "bad")


def _supplies(event: e.Event) -> Iterator[Line]:
    match event:
        case e.TorchChanged("lit", 0):
            yield "You light your last torch.", "warning"
        case e.TorchChanged("lit", spare):
            yield f"You light a torch ({spare} spare).", "quiet"
        case e.TorchChanged("put out"):
            yield "You put out the torch.", "plain"
        case e.TorchChanged("none left"):
            yield "You have no torch left. Now you see only what other lights show, and cannot search the dark.", "bad"
        case e.MealTaken(fed, unfed, left, mouths):
            if fed:
                eaters = "The party eats" if len(fed) == mouths > 1 else f"{joined(fed)} {_verb('eat', fed)}"
                yield f"{eaters} ({counted(left, 'ration')} left).", "quiet"
            if unfed:
                yield (f"{joined(unfed)} {_verb('starve', unfed)}: -{HUNGER_PENALTY} on rolls for each hour.", "bad")
            elif left < 2 * mouths:
                yield ("Food for one more meal." if left >= mouths else "Too little food for the next meal.", "warning")
        case e.CoinsFound(amount):
            yield f"You pocket {amount} gp.", "loot"
        case e.PickedUp(who, names):
            yield f"{who.name} picks up {tally(names)}.", "loot"
        case e.NoRoom(names=names):
            yield f"No pack has room for {tally(names)}, left on the floor.", "warning"
        case e.Handled(who, verb, name):
            yield f"{who.name} {verb} {indefinite(name) if verb == 'makes' else f'the {name}'}.", "plain"


def _verb(stem: str, subjects: tuple[str, ...]) -> str:
    return stem + "s" * (len(subjects) == 1)
