"""Says what the first delve asks of the player, one thing at a time."""

from game.dungeon.own_properties import GUIDE_PROPERTY
from game.model.blueprint import Blueprint
from game.session.session import Session
from game.session.view.snapshots import HeroView, View
from game.ui.hud.gauges import Gauge
from game.ui.kit.actions import Action
from game.ui.play.fight_guide import PUZZLE, advice_for, is_in_peril
from game.ui.play.guide_task import Task

STORE = "store"
HALL = "hall"
INTENTS_ROOM = "intents"
MARKED_GROUND_ROOM = "marked ground"
SHOVE_ROOM = "shove"
PUZZLE_ROOM = "puzzle"
FIGHT_ROOMS = INTENTS_ROOM, MARKED_GROUND_ROOM, SHOVE_ROOM, PUZZLE_ROOM
PUZZLE_ROUNDS = 2
"""The guide leaves the last fight to the player for this many rounds, unless a hero is in peril."""


def _has_found_the_secret_door(view: View) -> bool:
    return any(thing.secret for thing in view.things)


def _has_no_lit_torch(view: View) -> bool:
    return not view.torch_turns


def _mealtime_has_come(view: View) -> bool:
    return view.turn >= view.rules.house.meal_turns


def _has_food_or_is_too_late(view: View) -> bool:
    return view.rations > 0 or _mealtime_has_come(view)


def _has_light_or_no_torch(view: View) -> bool:
    return view.torch_turns > 0 or not view.spare_torches


def _has_opened_a_chest(view: View) -> bool:
    return any(thing.role == "chest" and thing.open for thing in view.things)


def _has_no_spare_mace(view: View) -> bool:
    spares = [item.kind.key for hero in view.heroes for item in hero.items if not item.worn]
    return "mace" not in spares


def _has_left(view: View) -> bool:
    return view.ending is not None


TASKS = (
    Task(
        "Moving",
        "Click the floor, or use the arrow keys, to walk through the door to the east. Doors open as you reach them.",
        thing="door",
        room=STORE,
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
        gauge=Gauge.TORCH,
        thing="item",
        room=HALL,
    ),
    Task(
        "Saving light",
        "Braziers light this hall. Press {TORCH}, or click the torch on the left, to put yours out. Only the ten "
        "minutes that it has begun are lost.",
        _has_no_lit_torch,
        gauge=Gauge.TORCH,
        only_in=HALL,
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
        "A mace rolls more Damage Dice (DD) than a dagger. Press {PACKS}, then 1 to arm Maud with it, and Esc.",
        _has_no_spare_mace,
        action=Action.PACKS,
    ),
    Task("A fight", "Something rattles behind the west door. Go in.", thing="door", room=INTENTS_ROOM),
    Task(
        "A big attack",
        "Well fought. Wounds do not heal by themselves: {HEAL} uses a bandage. Then go through the south door.",
        thing="door",
        room=MARKED_GROUND_ROOM,
    ),
    Task(
        "A long drop",
        "A cold draught comes from the east. Bandage any wounds with {HEAL}, and follow it.",
        thing="door",
        room=SHOVE_ROOM,
    ),
    Task(
        "The last room",
        "One fight is left, and you will find your own answer to it. Bandage any wounds, and go south.",
        thing="door",
        room=PUZZLE_ROOM,
    ),
    Task(
        "The way on",
        "Press {STAIRS} to walk to the stairs, and again to take them. The rules lab has a lesson on every rule.",
        _has_left,
        action=Action.STAIRS,
    ),
)
RELIGHTING = Task("In the dark", "Searching needs light. Press {TORCH} to light a torch.", gauge=Gauge.TORCH)
RESTOCKING = Task(
    "Out of torches",
    "Press {TOWN} to go up to town. Restock there, sleep at the inn, and come back by the gate.",
    action=Action.TOWN,
)


class Guide:
    """Keeps count of the tasks that are done."""

    def __init__(self, floor: Blueprint) -> None:
        self.done = 0
        self._rooms = _rooms_by_part(floor)

    def task(self, session: Session, hero: HeroView) -> Task:
        """Returns the task to set now. A player who runs ahead into a fight is not sent back."""
        view = session.view
        for number, task in enumerate(TASKS):
            if task.room in FIGHT_ROOMS and self._has_visited(view, task.room):
                self.done = max(self.done, number)
        if view.fight:
            return self._in_a_fight(session, hero, view.fight.round)
        while self.done < len(TASKS) - 1 and self.is_done(TASKS[self.done], view):
            self.done += 1
        task = TASKS[self.done]
        if task.action is Action.SEARCH and not view.torch_turns:
            return RELIGHTING if view.spare_torches else RESTOCKING
        return task

    def is_done(self, task: Task, view: View) -> bool:
        """Says whether a task has been done, or no longer applies."""
        if task.room:
            return self._has_visited(view, task.room)
        has_walked_on = bool(task.only_in) and view.room != self._rooms[task.only_in]
        return has_walked_on or task.is_done(view)

    def _has_visited(self, view: View, part: str) -> bool:
        return self._rooms[part] in view.rooms

    def _in_a_fight(self, session: Session, hero: HeroView, round_number: int) -> Task:
        view = session.view
        if self._has_visited(view, PUZZLE_ROOM) and round_number <= PUZZLE_ROUNDS and not is_in_peril(session, hero):
            return PUZZLE
        is_first_fight = not self._has_visited(view, MARKED_GROUND_ROOM)
        teaches_shoving = self._has_visited(view, SHOVE_ROOM) and not self._has_visited(view, PUZZLE_ROOM)
        return advice_for(session, hero, is_first_fight=is_first_fight, teaches_shoving=teaches_shoving)


def _rooms_by_part(floor: Blueprint) -> dict[str, int]:
    """Maps each part in the guide to the number of the room that plays it."""
    rooms = {}
    for number, room in enumerate(floor.rooms):
        properties = dict(extra for extra in room.extras if isinstance(extra, tuple))
        if GUIDE_PROPERTY in properties:
            rooms[properties[GUIDE_PROPERTY]] = number
    return rooms
