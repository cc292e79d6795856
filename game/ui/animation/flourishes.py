"""Adds the floating words and sparks that go with events, and take no time."""

from pygame import Vector2

from game.model import events as e
from game.model.geometry import Point
from game.model.words import counted, tally
from game.ui.kit import palette
from game.ui.kit.palette import Ink
from game.ui.kit.settings import SettingsFile
from game.ui.world.stage import Stage

WARNING = palette.TONES["warning"]
HIT_FLASH_SECONDS = 0.12
MOST_NAMES = 2
"""When more kinds of thing than this are picked up at once, they are only counted."""


def show_impact(stage: Stage, event: e.Attacked | e.Harmed) -> None:
    """Shows what a blow or a blast did to its victim."""
    is_a_blow = isinstance(event, e.Attacked)
    victim = event.target if isinstance(event, e.Attacked) else event.who
    damage = event.damage if isinstance(event, e.Attacked) else event.amount
    actor = stage.actor(victim)
    actor.who = victim
    actor.asleep = False
    actor.on_watch = False
    if not damage:
        stage.say("miss" if is_a_blow else "unhurt", palette.DIM, victim.at)
        return
    if not SettingsFile.in_force.steady_light:
        actor.flash_until = stage.now + HIT_FLASH_SECONDS
    if is_a_blow:
        stage.show("slash", victim.at)
    stage.burst(palette.BLOOD, victim.at)
    stage.say(f"-{damage}", palette.BLOOD if victim.hero else palette.GOLD, victim.at, large=True)


def flourish(stage: Stage, event: e.Event) -> None:
    """Shows the words and sparks of any event but a blow or a blast."""

    def cheer(text: str, ink: Ink, at: Point, sparks: int = 10) -> None:
        stage.say(text, ink, at)
        stage.burst(ink, at, sparks)

    match event:
        case e.ThingsSighted(things=things):
            stage.finds |= set(things)
        case e.MonstersSighted(monsters):
            for who in monsters:
                stage.actor(who)
        case e.Searched(things=things, places=places) | e.Revealed(things=things, places=places):
            stage.finds |= set(things)
            for at in set(places):
                cheer("Found!", palette.GOLD, at, sparks=18)
        case e.Healed(who, amount):
            stage.actor(who).who = who
            stage.say(f"+{amount}", palette.GOOD, who.at, large=True)
            stage.burst(palette.GOOD, who.at)
        case e.Revived(who):
            stage.actor(who).who = who
            cheer("alive!", palette.GOOD, who.at, sparks=24)
        case e.Died(who, was_master=True):
            cheer("Vanquished!", palette.GOLD, who.at, sparks=70)
        case e.LevelGained(who):
            cheer("Level up!", palette.GOLD, who.at, sparks=24)
        case e.ConditionChanged(who, name, harmful, began):
            stage.actor(who).who = who
            if began and (harmful or who.hero):
                stage.say(name, WARNING if harmful else palette.SKY, who.at)
        case e.TrapSprung(name=name, at=at):
            stage.say(f"{name}!", palette.BAD, at)
        case e.Displaced(who, start):
            stage.spent.add(who.id)
            stage.actor(who).at = Vector2(who.at)
            for at in start, who.at:
                stage.burst(palette.SKY, at)
        case e.Left(who, how):
            stage.spent.add(who.id)
            stage.actors.pop(who.id, None)
            cheer(how, palette.DIM, who.at)
        case e.Stirred(who, how):
            stage.actor(who).asleep = False
            stage.actor(who).on_watch = False
            stage.say("!" if how == "wakes" else f"{how}!", WARNING, who.at)
        case e.WindUpBegan(who) if who.id in stage.actors:
            stage.burst(palette.GOLD, who.at, sparks=18)
        case e.WindUpBroken(who):
            stage.spent.add(who.id)
            cheer("Broken!", palette.GOOD, who.at, sparks=18)
        case e.Braced(who):
            stage.say("defends", palette.SKY, who.at)
        case e.CoinsFound(amount, at):
            cheer(f"+{amount} gp", palette.GOLD, at)
        case e.PickedUp(who, names) if not stage.view.fight:  # The names would hide the foes' intents.
            haul = tally(names) if len(set(names)) <= MOST_NAMES else counted(len(names), "thing")
            stage.say(haul, palette.TEXT, who.at)
