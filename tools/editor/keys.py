"""Holds the keys of the editor's own buttons, and the help that lists every key.

The keys that stand for the game's named actions, such as Undo and the arrows, are in `keymaps.EDITOR`.
"""

from enum import StrEnum


class EditorKey(StrEnum):
    """Names a button that only the editor has. Its value is the key that presses it."""

    NEW = "Ctrl+N"
    OPEN = "Ctrl+O"
    STOCK = "K"
    RESIZE = "Z"
    TORCHLIGHT = "T"
    PLAY_POUCHES = "F5"
    PLAY_D18 = "F6"
    HELP = "?"
    SEARCH_PALETTE = "/"
    NEXT_PROBLEM = "N"
    ZOOM_IN = "+"
    ZOOM_OUT = "-"
    SHOW_ALL = "0"

    ROOM_TOOL = "R"
    CORRIDOR_TOOL = "C"
    BRUSH_TOOL = "B"
    FILL_TOOL = "F"
    ERASE_TOOL = "E"
    PICK_TOOL = "P"
    SELECT_TOOL = "S"
    PAN_TOOL = "H"


HELP_SECTIONS = {
    "Drawing": (
        ("R, C", "Drag out a room, or a corridor"),
        ("B", "Brush: put down the palette’s choice"),
        ("F, E", "Fill, erase"),
        ("P", "Pick up what is there"),
        ("/", "Search the palette"),
        ("1 to 8", "Open a shelf of the palette"),
        ("[ ]", "The shelf’s previous or next thing"),
        ("S", "Select, inspect and move"),
        ("Ctrl+C X V", "Copy, cut, paste"),
        ("Ctrl+A", "Select everything"),
        ("Del", "Delete what is selected"),
        ("Ctrl+Z, Y", "Undo, redo"),
        ("Esc", "Give up a stroke, or the selection"),
    ),
    "Getting about": (
        ("Wheel", "Zoom; with Shift, pan"),
        ("Right drag", "Pan; so does the H tool"),
        ("Touchpad", "Two fingers pan; with Ctrl, zoom"),
        ("+ -", "Zoom"),
        ("0", "Show the whole level"),
        ("Ctrl+arrows", "Pan"),
        ("Arrows", "Move the cursor"),
        ("Enter", "Click at the cursor"),
        ("Space", "Begin a drag there; again to end it"),
        ("Tab", "Into the inspector, and out"),
        ("I", "Inspect the next thing on the tile"),
        ("N", "Go to the next problem"),
    ),
    "The level": (
        ("Ctrl+N", "New: blank, generated or imported"),
        ("Ctrl+O", "Open or import; or drop a file here"),
        ("Ctrl+S", "Save; with Shift, under a new name"),
        ("K", "Stock the empty rooms by tier"),
        ("Z", "Resize"),
        ("T", "Torchlight at the cursor"),
        ("F5", "Play-test from the cursor"),
        ("F6", "The same, under the d18 rules"),
        ("Ctrl+Q", "Quit"),
    ),
}
HELP_FOOTNOTE = (
    "Unsaved work is backed up as you go, and offered again after a crash. A play-test touches no saved game."
)
