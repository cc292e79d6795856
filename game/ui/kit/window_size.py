"""Chooses the size at which the window opens."""

from game.ui.kit.painter import LAYOUT

Size = tuple[int, int]

SMALLEST_WINDOW = (960, 540)
DESKTOP_FURNITURE = (80, 128)
"""This room is left for a title bar, a menu bar, and a task bar or dock. pygame cannot ask how much they take."""
SHARE_OF_A_LARGE_DESKTOP = 0.8


def opening_size(desktop: Size, last: Size | None) -> Size:
    """Returns the size that the window last had, or else one that suits the desktop, cut down to what is usable."""
    usable_width = desktop[0] - DESKTOP_FURNITURE[0]
    usable_height = desktop[1] - DESKTOP_FURNITURE[1]
    if last and last[0] >= SMALLEST_WINDOW[0] and last[1] >= SMALLEST_WINDOW[1]:
        width = min(last[0], usable_width)
        height = min(last[1], usable_height)
    else:
        wanted_scale = max(1, SHARE_OF_A_LARGE_DESKTOP * min(desktop[0] / LAYOUT[0], desktop[1] / LAYOUT[1]))
        scale = min(wanted_scale, usable_width / LAYOUT[0], usable_height / LAYOUT[1])
        width = round(LAYOUT[0] * scale)
        height = round(LAYOUT[1] * scale)
    return max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])
