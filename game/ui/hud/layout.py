"""Where each part of the play screen goes, and where the camera should look."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.world.camera import Camera

SIDEBAR = 264
MARGIN = 8
BAR_HEIGHT = 34
BANNER_HEIGHT = 36
TRAY = (560, 128)


class Layout(NamedTuple):
    sidebar: FRect
    world: FRect
    clear: FRect
    """The part of the world that the banner leaves free."""
    footer: FRect
    log: FRect
    tray: FRect
    bar: FRect

    @classmethod
    def within(cls, bounds: FRect) -> "Layout":
        width = bounds.width - SIDEBAR
        bar = FRect(SIDEBAR + MARGIN, bounds.bottom - MARGIN - BAR_HEIGHT, width - 2 * MARGIN, BAR_HEIGHT)
        tray = FRect((0, 0), TRAY).move_to(bottomright=(bar.right, bar.top - 6))
        log = FRect(bar.left, tray.top, tray.left - bar.left - 6, tray.height)
        world = FRect(SIDEBAR, 0, width, tray.top - 6)
        clear = FRect(SIDEBAR, BANNER_HEIGHT, width, world.height - BANNER_HEIGHT)
        footer = FRect(SIDEBAR, world.bottom, width, bounds.bottom - world.bottom + 1)
        return cls(FRect(0, 0, SIDEBAR, bounds.height), world, clear, footer, log, tray, bar)


def framing(camera: Camera, current: Vector2, wanted: list[Vector2], needed: Vector2) -> Vector2:
    """The least move that shows all that is wanted, or as much as fits around what is needed."""
    goal = Vector2(current)
    for axis in 0, 1:
        half, spread = camera.tiles_in_clear[axis] / 2, max(at[axis] for at in wanted) - min(at[axis] for at in wanted)
        # A wide margin keeps the fight clear of messages; it narrows when the fight needs the room.
        reach = max(0.0, min(half - 1.3, max(half - 3, spread / 2)))
        low, high = max(at[axis] for at in wanted) - reach, min(at[axis] for at in wanted) + reach
        goal[axis] = (low + high) / 2 if low > high else min(max(goal[axis], low), high)
        goal[axis] = min(max(goal[axis], needed[axis] - reach), needed[axis] + reach)
    return goal
