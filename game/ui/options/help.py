"""Lists the keys."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.bindings import key_for, with_keys
from game.ui.kit.keys import Key
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import draw_window

SECTIONS = {
    "Getting about": (
        ("Arrows", "Step; bump to attack or open"),
        ("{Y} {U} {B} {N}", "Diagonals ({H} {J} {K} {L} go straight)"),
        ("Keypad", "All eight ways"),
        ("{X}", "Auto-explore"),
        ("{S}", "Search the room (10 min)"),
        ("{W}", "Wait (10 min)"),
        ("{>}", "Go to the stairs; take them"),
        ("{<}", "Go back to town"),
        ("{R}", "Look, or pick a tile to go to"),
        ("Enter", "Act on the hero’s own tile"),
        ("1 2 3 4", "Choose who leads"),
        ("{M}", "The map, with travel"),
        ("Bump", "A lock, trap or gap: what can be done"),
    ),
    "In a fight": (
        ("{A}", "Attack the marked foe, or close in"),
        ("{F}", "Mark the next foe"),
        ("{D}", "Defensive Stance (Scrolls & Pouches)"),
        ("{E}", "Attack, then move (d18, or hasted)"),
        ("Arrows", "Move a step at a time"),
        ("{R}", "Pick a tile to move to"),
        ("{Space}", "End this hero’s go"),
        ("{Tab}", "Auto-fight"),
        ("1 2 3 4", "Choose who acts"),
        ("{V}", "Parley, or get free"),
        ("{F}, Enter", "While aiming: next target, let fly"),
    ),
    "At any time": (
        ("{I}", "Packs, and things on the floor"),
        ("{Q}", "Heal with a bandage or potion"),
        ("{Z}", "Drink, read, activate or throw"),
        ("{V}", "Skills: First Aid, brewing, building"),
        ("{P}, {O}", "Character sheet, journal"),
        ("{C}", "Shut or open a door beside you"),
        ("{T}", "Put out or light the torch"),
        ("{+} {-}", "Zoom; so does the wheel"),
        ("Esc", "Menu, options and the rule book"),
        ("{?}", "This list"),
        ("Hover", "What it is, the cost, the odds"),
        ("Click", "Walk, open or attack; the minimap too"),
        ("Right click", "Shut or open a door"),
        ("{[} {]}", "Scroll the log; so does the wheel"),
        ("{Backspace}", "A roll again; or click it in the log"),
    ),
}
FOOTNOTE = "Any key stops auto-explore, travel or auto-fight, and finishes any animation. The game saves itself."


class HelpScreen(Screen):
    overlay = True

    def __init__(
        self, app: App, sections: Mapping[str, Sequence[tuple[str, str]]] = SECTIONS, footnote: str = FOOTNOTE
    ) -> None:
        super().__init__(app)
        self._sections, self._footnote = sections, footnote

    def on_key(self, key: Key) -> None:
        super().on_key(key._replace(name="Esc") if key.name == key_for("?") else key)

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
        self.controls.button(paint, FRect(box.centerx - 90, box.bottom - 62, 180, 38), "Close", self.app.pop, "Esc")
