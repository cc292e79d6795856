"""Lists the keys."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.ui.kit import keymaps, palette
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.kit.bindings import with_keys
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import draw_window

SECTIONS = {
    "Getting about": (
        ("Arrows", "Step; bump to attack or open"),
        (
            "{NORTH_WEST} {NORTH_EAST} {SOUTH_WEST} {SOUTH_EAST}",
            "Diagonals ({WEST} {SOUTH} {NORTH} {EAST} go straight)",
        ),
        ("Keypad", "All eight ways"),
        ("{EXPLORE}", "Auto-explore"),
        ("{SEARCH}", "Search the room (10 min)"),
        ("{WAIT}", "Wait (10 min)"),
        ("{STAIRS}", "Go to the stairs; take them"),
        ("{TOWN}", "Go back to town"),
        ("{CURSOR}", "Look, or pick a tile to go to"),
        ("Enter", "Act on the hero’s own tile"),
        ("1 2 3 4", "Choose who leads"),
        ("{MAP}", "The map, with travel"),
        ("{FORMATION}", "Set the party’s formation"),
        ("{SNEAK}", "Sneak up on a sleeper"),
        ("Bump", "A lock, trap or gap: what can be done"),
    ),
    "In a fight": (
        ("{ATTACK}", "Attack the marked foe, or close in"),
        ("{NEXT_FOE}", "Mark the next foe"),
        ("{DEFEND}", "Defensive Stance (Scrolls & Pouches)"),
        ("{HIT_AND_RUN}", "Attack, then move (d18, or hasted)"),
        ("Arrows", "Move a step at a time"),
        ("{CURSOR}", "Pick a tile to move to"),
        ("{GEAR_MOVE_1} to {GEAR_MOVE_6}", "Aim a move that your gear gives"),
        ("{END_GO}", "End this hero’s go"),
        ("{TAKE_BACK}", "Take a move back"),
        ("{FLEE}", "Flee, at a price"),
        ("{AUTO_FIGHT}", "Auto-fight"),
        ("1 2 3 4", "Choose who acts"),
        ("{SKILLS}", "Parley, or get free"),
        ("{NEXT_FOE}, Enter", "While aiming: next target, let fly"),
    ),
    "At any time": (
        ("{PACKS}", "Packs, and things on the floor"),
        ("{HEAL}", "Heal with a bandage or potion"),
        ("{USE}", "Drink, read, activate or throw"),
        ("{SKILLS}", "Skills: First Aid, brewing, building"),
        ("{SHEET}, {JOURNAL}", "Character sheet, journal"),
        ("{DOOR}", "Shut or open a door beside you"),
        ("{TORCH}", "Put out or light the torch"),
        ("{ZOOM_IN} {ZOOM_OUT}", "Zoom; so does the wheel"),
        ("Esc", "Menu, options and the rule book"),
        ("{HELP}", "This list"),
        ("Hover", "What it is, the cost, the odds"),
        ("Click", "Walk, open or attack; the minimap too"),
        ("Right click", "Shut or open a door"),
        ("{LOG_BACK} {LOG_ON}", "Scroll the log; so does the wheel"),
        ("{LAST_ROLL}", "A roll again; or click it in the log"),
    ),
}
FOOTNOTE = "Any key stops auto-explore, travel or auto-fight, and finishes any animation. The game saves itself."


class HelpScreen(Screen):
    """Shows columns of keys and what they do. The key that opened it also closes it."""

    overlay = True
    keymap = keymaps.MENU.with_orders(Action.HELP)

    def __init__(
        self, app: App, sections: Mapping[str, Sequence[tuple[str, str]]] = SECTIONS, footnote: str = FOOTNOTE
    ) -> None:
        super().__init__(app)
        self._sections = sections
        self._footnote = footnote

    def on_action(self, press: Press) -> None:
        if press.action is Action.HELP:
            press = Press(Action.CANCEL, press.repeat)
        super().on_action(press)

    def draw(self, paint: Painter) -> None:
        box = draw_window(paint, 1180, 650, "Keys and mouse")
        for column, (title, rows) in enumerate(self._sections.items()):
            x = box.left + 32 + column * 376
            paint.text(title, (x, box.top + 88), size=18, face="bold")
            paint.fill(FRect(x, box.top + 104, 350, 1.5), palette.EDGE)
            for row, (key, does) in enumerate(rows):
                y = box.top + 126 + row * 29
                paint.text(with_keys(key), (x, y), palette.GOLD, 15, "bold", within=82)
                paint.text(with_keys(does), (x + 90, y), within=268)
        paint.text(self._footnote, (box.centerx, box.bottom - 88), palette.DIM, anchor="center")
        foot = FRect(box.centerx - 90, box.bottom - 62, 180, 38)
        self.controls.button(paint, foot, "Close", self.app.pop, Action.CANCEL)
