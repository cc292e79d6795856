"""These are the floors that an arena's fight can be held on."""

from functools import cache

from game.dungeon.files.stamps import NOWHERE
from game.lab.staging import drawn_floor
from game.model.blueprint import Blueprint, Heading
from game.model.level import AnySpot, PropSpot, Spot, TrapSpot

GROUNDS = {
    "open hall": """
        ##s###s#####s###s##
        #@................#
        #.................#
        #.................#
        #.................#
        #.................#
        #.................#
        #b....b.....b....b#
        ###################""",
    "pillars": """
        ##s###s#####s###s##
        #@................#
        #.....p.....p.....#
        #........p........#
        #.................#
        #........p........#
        #.....p.....p.....#
        #b....b.....b....b#
        ###################""",
    "doorway": """
        ##s###s####s####s##
        #@......#.........#
        #.......#.........#
        #.......#.........#
        #.......,.........#
        #.......#.........#
        #.......#.........#
        #b.....b#b...b...b#
        ###################""",
    "bridge": """
        ##s###s#####s###s##
        #@......___.......#
        #.......___.......#
        #.......___.......#
        #.................#
        #.......___.......#
        #.......___.......#
        #b.....b___b..b..b#
        ###################""",
    "pits": """
        ##s###s#####s###s##
        #@.......x........#
        #......__.....__..#
        #......__..x..__..#
        #.................#
        #..__....x.__.....#
        #..__......__.....#
        #b....b.....b....b#
        ###################""",
    "barricades": """
        ##s###s#####s###s##
        #@.........c......#
        #......c...c..p...#
        #......c..........#
        #..........c......#
        #......c...c..p...#
        #......c..........#
        #b....b.....b....b#
        ###################""",
    "oil and water": """
        ##s###s#####s###s##
        #@.~~~...b........#
        #.~~~~..!!!...~~~.#
        #..~~...!!!!.~~~~.#
        #......b!!!!!~~~..#
        #.......!!!b..~...#
        #........!........#
        #b....b.....b....b#
        ###################""",
}
FIRST_GROUND = "open hall"
_PROPS = {"s": "sconce", "b": "brazier", "p": "pillar", "c": "crate", "!": "oil"}


@cache
def arena_floor(ground: str) -> Blueprint:
    """Returns the floor for one of the grounds, with nobody on it."""
    legend: dict[str, AnySpot] = {mark: PropSpot(NOWHERE, kind) for mark, kind in _PROPS.items()}
    legend["x"] = TrapSpot(NOWHERE, "spike_bed")
    return drawn_floor(GROUNDS[ground], legend, Heading("The arena", wanderers=()), is_hung=_is_a_sconce)


def _is_a_sconce(spot: Spot) -> bool:
    return isinstance(spot, PropSpot) and spot.kind == "sconce"
