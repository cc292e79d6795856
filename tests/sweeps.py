"""A test that tries many seeds tries POUCHES_TEST_SWEEP times as many, if that is set."""

import os

SWEEP = int(os.environ.get("POUCHES_TEST_SWEEP", "1"))


def seeds(count, start=0):
    return range(start, start + count * SWEEP)


def seeds_shared_among(cases, count, start=0):
    """Pairs each case with `count` seeds of its own, which sees more dungeons than the same seeds for all would."""
    return [(cases[seed % len(cases)], seed) for seed in seeds(count * len(cases), start)]
