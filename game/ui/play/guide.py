"""What the first delve asks of the player, one thing at a time."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.session.view.snapshots import View

STORE, HALL = "store room", "lamplit hall"


class Task(NamedTuple):
    title: str
    text: str
    is_done: Callable[[View], object]
    key: str = ""
    """Of the button to point at."""
    gauge: int | None = None
    """Or the row of the gauges: the clock, the torch or the meal."""
    thing: str = ""
    """Or the role of the nearest thing on the map."""


def _has_been_in(name: str, view: View) -> bool:
    return name in view.rooms.values()


def _has_a_spare(key: str, view: View) -> bool:
    return any(item.kind.key == key and not item.worn for hero in view.heroes for item in hero.items)


# fmt: off
TASKS = (
    Task(
        "Moving",
        "Click the floor, or use the arrow keys, to walk through the door to the east. Doors open as you "
        "reach them.",
        partial(_has_been_in, STORE), thing="door",
    ),
    Task(
        "The clock",
        "Steps are free, but that journey to a new room took ten minutes. This room seems a dead end: press "
        "{S} to spend ten more searching it.",
        lambda view: any(thing.name == "secret door" for thing in view.things), "S", 0,
    ),
    Task(
        "Light",
        "A torch burns for only 30 minutes, and the next is lit for you. Walk onto the torches that you "
        "found, then go on through the secret door.",
        partial(_has_been_in, HALL), gauge=1, thing="item",
    ),
    Task(
        "Saving light",
        "Braziers light this hall. Press {T}, or click the torch on the left, to put yours out. Only the ten "
        "minutes that it has begun are lost.",
        lambda view: not view.torch_turns or view.rooms.get(view.room) != HALL, gauge=1,
    ),
    Task(
        "Food",
        "Each hero eats a ration every hour, and you have none. Press {X}: auto-explore gathers loot, and "
        "stops at any sign of danger.",
        lambda view: view.rations or view.turn >= view.rules.house.meal_turns, "X", 2,
    ),
    Task(
        "A meal",
        "Each press of {W} waits ten minutes: wait for the meal. A hero who goes without takes -4 on every roll.",
        lambda view: view.turn >= view.rules.house.meal_turns, "W", 2,
    ),
    Task(
        "On into the dark",
        "Press {T} to light the torch again.",
        lambda view: view.torch_turns or not view.spare_torches, gauge=1,
    ),
    Task(
        "Loot",
        "Find the armoury, to the south, and click its chest to open it.",
        lambda view: any(thing.role == "chest" and thing.open for thing in view.things), thing="chest",
    ),
    Task(
        "The pack",
        "A longsword rolls more Damage Dice (DD) than a dagger. Press {I}, then 1 to arm Maud with it, and Esc.",
        lambda view: not _has_a_spare("longsword", view), "I",
    ),
    Task(
        "A fight",
        "Something rattles behind the west door. Go in.",
        lambda view: view.record.kills >= 2, thing="door",
    ),
    Task(
        "The way on",
        "Well fought. Wounds do not heal by themselves: {Q} uses a bandage. Then press {>} to walk to the "
        "stairs, and again to take them.",
        lambda view: view.ending, ">",
    ),
)
FIGHTING = (
    Task(
        "A fight",
        "Each hero either moves or attacks, so let them come: press {D} for a Defensive Stance. Hover a foe "
        "to see the odds.",
        lambda _: False, "D",
    ),
    Task(
        "A fight",
        "Click a foe, or press {A}, to attack. Each of your dice that beats its lowest Hit Die is a wound. "
        "Armour (AV) takes points off dice first: watch the tray.",
        lambda _: False, "A",
    ),
)
RELIGHTING = Task("In the dark", "Searching needs light. Press {T} to light a torch.", lambda _: False, gauge=1)
RESTOCKING = Task(
    "Out of torches",
    "Press {<} to go up to town. Restock there, sleep at the inn, and come back by the gate.",
    lambda _: False, "<",
)
# fmt: on


class Guide:
    def __init__(self) -> None:
        self.done = 0

    def task(self, view: View) -> Task:
        """A player who runs ahead is not sent back, once the fight is behind them."""
        if view.fight:
            return FIGHTING[
                view.fight.round > 1 or any(hero.targets for hero in view.heroes if not hero.wielded.missile)
            ]
        if view.record.kills >= 2:
            self.done = len(TASKS) - 1
        while self.done < len(TASKS) - 1 and TASKS[self.done].is_done(view):
            self.done += 1
        task = TASKS[self.done]
        if task.key == "S" and not view.torch_turns:
            return RELIGHTING if view.spare_torches else RESTOCKING
        return task
