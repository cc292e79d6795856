"""Says what the first delve asks of the player, one thing at a time."""

from collections.abc import Callable
from typing import NamedTuple

from game.session.view.snapshots import View
from game.ui.hud.gauges import Gauge
from game.ui.kit.actions import Action

# The level's file knows these rooms only by their names.
STORE = "store room"
HALL = "lamplit hall"

FOES = 2
"""The first delve has this many monsters."""


def _never(view: View) -> bool:
    return False


class Task(NamedTuple):
    """Holds one step of the guide, with what it points at."""

    title: str
    text: str
    is_done: Callable[[View], bool] = _never
    action: Action | None = None
    """The guide points at the button for this action."""
    gauge: Gauge | None = None
    """The guide points at this gauge."""
    thing: str = ""
    """The guide points at the nearest thing on the map that has this role."""


def _has_reached_the_store(view: View) -> bool:
    return STORE in view.rooms.values()


def _has_found_the_secret_door(view: View) -> bool:
    return any(thing.secret for thing in view.things)


def _has_reached_the_hall(view: View) -> bool:
    return HALL in view.rooms.values()


def _wastes_no_light(view: View) -> bool:
    return not view.torch_turns or view.rooms.get(view.room) != HALL


def _mealtime_has_come(view: View) -> bool:
    return view.turn >= view.rules.house.meal_turns


def _has_food_or_is_too_late(view: View) -> bool:
    return view.rations > 0 or _mealtime_has_come(view)


def _has_light_or_no_torch(view: View) -> bool:
    return view.torch_turns > 0 or not view.spare_torches


def _has_opened_a_chest(view: View) -> bool:
    return any(thing.role == "chest" and thing.open for thing in view.things)


def _has_no_spare_longsword(view: View) -> bool:
    spares = [item.kind.key for hero in view.heroes for item in hero.items if not item.worn]
    return "longsword" not in spares


def _has_won_the_fight(view: View) -> bool:
    return view.record.kills >= FOES


def _has_left(view: View) -> bool:
    return view.ending is not None


TASKS = (
    Task(
        "Moving",
        "Click the floor, or use the arrow keys, to walk through the door to the east. Doors open as you reach them.",
        _has_reached_the_store,
        thing="door",
    ),
    Task(
        "The clock",
        "Steps are free, but that journey to a new room took ten minutes. This room seems a dead end: press "
        "{SEARCH} to spend ten more searching it.",
        _has_found_the_secret_door,
        action=Action.SEARCH,
        gauge=Gauge.CLOCK,
    ),
    Task(
        "Light",
        "A torch burns for only 30 minutes, and the next is lit for you. Walk onto the torches that you "
        "found, then go on through the secret door.",
        _has_reached_the_hall,
        gauge=Gauge.TORCH,
        thing="item",
    ),
    Task(
        "Saving light",
        "Braziers light this hall. Press {TORCH}, or click the torch on the left, to put yours out. Only the ten "
        "minutes that it has begun are lost.",
        _wastes_no_light,
        gauge=Gauge.TORCH,
    ),
    Task(
        "Food",
        "Each hero eats a ration every hour, and you have none. Press {EXPLORE}: auto-explore gathers loot, and "
        "stops at any sign of danger.",
        _has_food_or_is_too_late,
        action=Action.EXPLORE,
        gauge=Gauge.MEAL,
    ),
    Task(
        "A meal",
        "Each press of {WAIT} waits ten minutes: wait for the meal. A hero who goes without takes -4 on every roll.",
        _mealtime_has_come,
        action=Action.WAIT,
        gauge=Gauge.MEAL,
    ),
    Task("On into the dark", "Press {TORCH} to light the torch again.", _has_light_or_no_torch, gauge=Gauge.TORCH),
    Task("Loot", "Find the armoury, to the south, and click its chest to open it.", _has_opened_a_chest, thing="chest"),
    Task(
        "The pack",
        "A longsword rolls more Damage Dice (DD) than a dagger. Press {PACKS}, then 1 to arm Maud with it, and Esc.",
        _has_no_spare_longsword,
        action=Action.PACKS,
    ),
    Task("A fight", "Something rattles behind the west door. Go in.", _has_won_the_fight, thing="door"),
    Task(
        "The way on",
        "Well fought. Wounds do not heal by themselves: {HEAL} uses a bandage. Then press {STAIRS} to walk to the "
        "stairs, and again to take them.",
        _has_left,
        action=Action.STAIRS,
    ),
)
DEFENDING = Task(
    "A fight",
    "Each hero either moves or attacks, so let them come: press {DEFEND} for a Defensive Stance. Hover a foe "
    "to see the odds.",
    action=Action.DEFEND,
)
ATTACKING = Task(
    "A fight",
    "Click a foe, or press {ATTACK}, to attack. Each of your dice that beats its lowest Hit Die is a wound. "
    "Armour (AV) takes points off dice first: watch the tray.",
    action=Action.ATTACK,
)
RELIGHTING = Task("In the dark", "Searching needs light. Press {TORCH} to light a torch.", gauge=Gauge.TORCH)
RESTOCKING = Task(
    "Out of torches",
    "Press {TOWN} to go up to town. Restock there, sleep at the inn, and come back by the gate.",
    action=Action.TOWN,
)


class Guide:
    """Keeps count of the tasks that are done."""

    def __init__(self) -> None:
        self.done = 0

    def task(self, view: View) -> Task:
        """Returns the task to set now. A player who runs ahead is not sent back, once the fight is behind them."""
        if view.fight:
            foe_is_at_hand = any(hero.targets for hero in view.heroes if not hero.wielded.missile)
            return ATTACKING if view.fight.round > 1 or foe_is_at_hand else DEFENDING
        last = len(TASKS) - 1
        if _has_won_the_fight(view):
            self.done = last
        while self.done < last and TASKS[self.done].is_done(view):
            self.done += 1
        task = TASKS[self.done]
        if task.action is Action.SEARCH and not view.torch_turns:
            return RELIGHTING if view.spare_torches else RESTOCKING
        return task
