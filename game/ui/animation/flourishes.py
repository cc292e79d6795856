"""The floating words and sparks that go with events, and take no time."""

from pygame import Vector2

from game.model import events as e
from game.model.geometry import Point
from game.model.words import counted, tally
from game.ui.kit import palette
from game.ui.kit.palette import Ink
from game.ui.world.stage import Stage

WARNING = palette.TONES["warning"]


def flourish(stage: Stage, event: e.Event) -> None:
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
                cheer("Found!", palette.GOLD, at, 18)
        case e.Healed(who, amount):
            stage.actor(who).who = who
            cheer(f"+{amount}", palette.GOOD, who.at)
        case e.Revived(who):
            stage.actor(who).who = who
            cheer("alive!", palette.GOOD, who.at, 24)
        case e.Died(who, was_master=True):
            cheer("Vanquished!", palette.GOLD, who.at, 70)
        case e.LevelGained(who):
            cheer("Level up!", palette.GOLD, who.at, 24)
        case e.ConditionChanged(who, name, harmful, began):
            stage.actor(who).who = who
            if began and (harmful or who.hero):
                stage.say(name, WARNING if harmful else palette.SKY, who.at)
        case e.TrapSprung(name=name, at=at):
            stage.say(f"{name}!", palette.BAD, at)
        case e.Displaced(who, start):
            stage.actor(who).at = Vector2(who.at)
            for at in start, who.at:
                stage.burst(palette.SKY, at)
        case e.Left(who, how):
            stage.actors.pop(who.id, None)
            cheer(how, palette.DIM, who.at)
        case e.Stirred(who, how):
            stage.actor(who).asleep = False
            stage.say("!" if how == "wakes" else f"{how}!", WARNING, who.at)
        case e.Braced(who):
            stage.say("defends", palette.SKY, who.at)
        case e.CoinsFound(amount, at):
            cheer(f"+{amount} gp", palette.GOLD, at)
        case e.PickedUp(who, names):
            stage.say(tally(names) if len(set(names)) <= 2 else counted(len(names), "thing"), palette.TEXT, who.at)
