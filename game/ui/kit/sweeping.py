"""Moves Python's full collections of garbage, which can each take most of a frame, to when the player rests."""

import gc

DUE_AFTER, OVERDUE_AFTER = 10, 30
"""Collections of the middle generation. The first is Python's own figure; the second bounds memory without rest."""


def put_off_sweeps() -> None:
    gc.set_threshold(*gc.get_threshold()[:2], OVERDUE_AFTER)


def sweep_if_due() -> None:
    if gc.get_count()[2] >= DUE_AFTER:
        gc.collect()
