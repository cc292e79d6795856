"""Says where each part of the play screen goes."""

from typing import NamedTuple

from pygame import FRect

SIDEBAR = 264
MARGIN = 8
GAP = 6
BAR_HEIGHT = 34
BANNER_HEIGHT = 36
MOVES_HEIGHT = 42
TRAY = (560, 128)


class PlayLayout(NamedTuple):
    """Holds the places of the play screen's parts."""

    sidebar: FRect
    world: FRect
    clear: FRect
    """The banner leaves this part of the world free."""
    footer: FRect
    log: FRect
    tray: FRect
    bar: FRect
    moves: FRect
    """In a fight the gear moves lie along this strip of the world."""

    @classmethod
    def within(cls, bounds: FRect) -> "PlayLayout":
        """Lays the parts out to fill a window."""
        sidebar = FRect(0, 0, SIDEBAR, bounds.height)
        width = bounds.width - SIDEBAR
        bar = FRect(SIDEBAR + MARGIN, bounds.bottom - MARGIN - BAR_HEIGHT, width - 2 * MARGIN, BAR_HEIGHT)
        tray = FRect((0, 0), TRAY).move_to(bottomright=(bar.right, bar.top - GAP))
        log = FRect(bar.left, tray.top, tray.left - bar.left - GAP, tray.height)
        world = FRect(SIDEBAR, 0, width, tray.top - GAP)
        clear = FRect(SIDEBAR, BANNER_HEIGHT, width, world.height - BANNER_HEIGHT)
        footer = FRect(SIDEBAR, world.bottom, width, bounds.bottom - world.bottom + 1)
        moves = FRect(bar.left, world.bottom - MOVES_HEIGHT - 2, bar.width, MOVES_HEIGHT)
        return cls(sidebar, world, clear, footer, log, tray, bar, moves)
