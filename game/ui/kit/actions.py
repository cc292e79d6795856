"""Names all that a player can ask for, so that no screen knows which key, button or device asked for it.

An input device turns its events into a `Press` of an `Action`, and the top screen is given that. To write a screen:

- Override `on_action(press)`, test `press.action` or `press.direction`, and leave the rest to `super()`, which works
  the buttons and the focus. To treat one action as another, hand on `Press(Action.CANCEL, press.repeat)`.
- Set `keymap` to one of those in `keymaps.py`, if the keys of a menu do not suit it. To be given an order under the
  player's own key for it, use `keymaps.MENU.with_orders(Action.MAP)`.
- A click comes to `on_click(action)`, as `CLICK` or `RIGHT_CLICK`, and the wheel to `on_wheel(notches)`.
- Give a button an `Action` as its shortcut, such as `CANCEL`, and it shows the right key and answers to any device.
  A bare key name, such as "N", will do otherwise, since the focus or `POINT_AT_NEXT` reaches every button.
- In a label, name a key by `key_for(Action.EXPLORE)`, or by "{EXPLORE}" in a text that goes through `with_keys`.
"""

from enum import Enum
from typing import NamedTuple

from game.model.geometry import Point


class Action(Enum):
    """Names one thing that a player can ask for. An order's value is its name in the settings file."""

    # Directions. In a menu, north is up.
    NORTH = "north"
    SOUTH = "south"
    WEST = "west"
    EAST = "east"
    NORTH_WEST = "north-west"
    NORTH_EAST = "north-east"
    SOUTH_WEST = "south-west"
    SOUTH_EAST = "south-east"

    # Any screen.
    CONFIRM = "confirm"
    CANCEL = "cancel"
    NEXT = "next"
    """Goes to the next control, tab or piece."""
    FULL_SCREEN = "full screen"

    # The pointer, and typing.
    CLICK = "click"
    RIGHT_CLICK = "right click"
    RELEASE = "release"
    SCROLL = "scroll"
    POINT_AT_NEXT = "point at next"
    """Puts the pointer on the next button, so that a device with no keys can `CLICK` those that the focus skips."""
    TYPE = "type"

    # Orders in play.
    EXPLORE = "explore"
    SEARCH = "search"
    WAIT = "wait"
    STAIRS = "stairs"
    TOWN = "town"
    CURSOR = "cursor"
    DOOR = "door"
    TORCH = "torch"
    ATTACK = "attack"
    NEXT_FOE = "next foe"
    DEFEND = "defend"
    HIT_AND_RUN = "hit and run"
    END_GO = "end the go"
    AUTO_FIGHT = "auto-fight"
    TAKE_BACK = "take back"
    FLEE = "flee"
    SNEAK = "sneak"
    FORMATION = "formation"
    GEAR_MOVE_1 = "gear move 1"
    GEAR_MOVE_2 = "gear move 2"
    GEAR_MOVE_3 = "gear move 3"
    GEAR_MOVE_4 = "gear move 4"
    GEAR_MOVE_5 = "gear move 5"
    GEAR_MOVE_6 = "gear move 6"
    HEAL = "heal"
    USE = "use"
    SKILLS = "skills"
    PACKS = "packs"
    GROUND = "ground"
    SHEET = "sheet"
    MAP = "map"
    JOURNAL = "journal"
    LOG_BACK = "log back"
    LOG_ON = "log on"
    LAST_ROLL = "last roll"
    ZOOM_IN = "zoom in"
    ZOOM_OUT = "zoom out"
    HELP = "help"
    HERO_1 = "hero 1"
    HERO_2 = "hero 2"
    HERO_3 = "hero 3"
    HERO_4 = "hero 4"
    END_PLAY_TEST = "end the play-test"

    # Lists.
    MORE = "more"
    FOR_ALL = "for all"
    """Does what a row offers to each of the things that it stands for."""

    # Reading and editing.
    PAGE_UP = "page up"
    PAGE_DOWN = "page down"
    TO_START = "to the start"
    TO_END = "to the end"
    DELETE = "delete"
    DELETE_BACK = "delete back"
    """Deletes what comes before the caret."""
    SUBMIT = "submit"
    """Keeps a text in which `CONFIRM` only starts a new line."""
    SELECT_ALL = "select all"
    COPY = "copy"
    CUT = "cut"
    PASTE = "paste"
    UNDO = "undo"
    REDO = "redo"
    SAVE = "save"
    SAVE_AS = "save as"
    QUIT = "quit"

    # The level editor.
    DRAG = "drag"
    """Begins a drag at the cursor, or ends it there."""
    NEXT_THING = "next thing"
    PREVIOUS_THING = "previous thing"
    INSPECT_NEXT = "inspect next"
    PAN_NORTH = "pan north"
    PAN_SOUTH = "pan south"
    PAN_WEST = "pan west"
    PAN_EAST = "pan east"
    PAN_NORTH_WEST = "pan north-west"
    PAN_NORTH_EAST = "pan north-east"
    PAN_SOUTH_WEST = "pan south-west"
    PAN_SOUTH_EAST = "pan south-east"


DIRECTIONS = {
    Action.NORTH: Point(0, -1),
    Action.SOUTH: Point(0, 1),
    Action.WEST: Point(-1, 0),
    Action.EAST: Point(1, 0),
    Action.NORTH_WEST: Point(-1, -1),
    Action.NORTH_EAST: Point(1, -1),
    Action.SOUTH_WEST: Point(-1, 1),
    Action.SOUTH_EAST: Point(1, 1),
}
PANS = {
    Action.PAN_NORTH: Point(0, -1),
    Action.PAN_SOUTH: Point(0, 1),
    Action.PAN_WEST: Point(-1, 0),
    Action.PAN_EAST: Point(1, 0),
    Action.PAN_NORTH_WEST: Point(-1, -1),
    Action.PAN_NORTH_EAST: Point(1, -1),
    Action.PAN_SOUTH_WEST: Point(-1, 1),
    Action.PAN_SOUTH_EAST: Point(1, 1),
}
HERO_NUMBERS = {Action.HERO_1: 1, Action.HERO_2: 2, Action.HERO_3: 3, Action.HERO_4: 4}
GEAR_MOVES = (
    Action.GEAR_MOVE_1,
    Action.GEAR_MOVE_2,
    Action.GEAR_MOVE_3,
    Action.GEAR_MOVE_4,
    Action.GEAR_MOVE_5,
    Action.GEAR_MOVE_6,
)

Shortcut = Action | str
"""A button is pressed by an action, or by the key of this name. The empty name gives it no shortcut."""


class Press(NamedTuple):
    """Holds one request from the player."""

    action: Action | None
    """It is None for a key that has no meaning here, unless as some button's shortcut."""
    repeat: bool = False
    """The key or button is being held down."""
    key: str = ""
    """Names the key, if a key it was. Only buttons' shortcuts and the screen that rebinds keys read it."""
    notches: int = 0
    """Says how far a `SCROLL` goes. Upwards is positive."""
    text: str = ""
    """Holds what a `TYPE` types."""
    pixel: tuple[int, int] = (0, 0)
    """Says where a click is."""

    @property
    def direction(self) -> Point | None:
        """Returns the step that the action stands for, if it is a direction."""
        if self.action is None:
            return None
        return DIRECTIONS.get(self.action)
