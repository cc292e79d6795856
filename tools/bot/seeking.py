"""A drawn level may hide its way on behind a trap, a lock, a gap or a secret door, as no generated floor does."""

from collections import Counter

import numpy as np

from game.model.commands import Search, Walk
from game.model.geometry import Mask, Point, around, grown, points
from game.model.items import LADDER
from game.model.level import NO_ROOM
from game.model.terrain import Tile
from game.session.queries import offers
from game.session.queries.routes import Routes
from tools.bot.jobs import SAFE_JOBS, likeliest
from tools.bot.player import Player

TRIES_PER_OBSTACLE = 12
JOBS_TO_GET_PAST = (*SAFE_JOBS, "bridge")
SEARCHES_APART = 4
"""Outside rooms, the bot searches once in this many tiles."""


class Seeker:
    """Looks for the way on from one floor, once all that is open has been explored."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._session = player.session
        self._tries: Counter[Point] = Counter()
        self._searched = np.zeros(player.view.chart.terrain.shape, dtype=bool)

    def step(self, under_fire: Mask) -> bool:
        """Works on an obstacle or else searches, and says whether any command was taken."""
        routes = Routes(self._player.view, self._player.view.leader)
        return self._get_past(routes, under_fire) or self._search(routes, under_fire)

    def _get_past(self, routes: Routes, under_fire: Mask) -> bool:
        me = routes.hero.who.id
        for at in sorted(_obstacles(routes), key=routes.steps_beside):
            route = routes.beside(at)
            if route is None or self._tries[at] >= TRIES_PER_OBSTACLE:
                continue
            if route and under_fire[route[-1]]:
                continue
            if route:
                return self._player.travel(route)
            self._tries[at] += 1
            found = offers.at_tile(self._session, me, at)
            jobs = [offer for offer in found if offer.plan.job in JOBS_TO_GET_PAST and not offer.lacks]
            if jobs:
                return self._player.do(likeliest(jobs).command)
            is_trapped = offers.peril(self._session, me, at) is not None
            if is_trapped and self._player.do(Walk(me, (at,))):
                return True
            self._tries[at] = TRIES_PER_OBSTACLE
        return False

    def _search(self, routes: Routes, under_fire: Mask) -> bool:
        """Searches every room, and then the passages."""
        room_map = routes.view.chart.room_map
        unsearched = ~self._searched & ~np.isin(room_map, routes.view.searched_rooms)
        wanted = unsearched & ~under_fire
        goal = routes.distances.nearest(wanted & (room_map != NO_ROOM)) or routes.distances.nearest(wanted)
        if not goal:
            return False
        if goal != routes.start:
            return self._player.travel(routes.to(goal))
        window = around(wanted.shape, [goal], SEARCHES_APART)
        self._searched[window] |= room_map[window] == NO_ROOM
        return self._player.do(Search())


def _obstacles(routes: Routes) -> list[Point]:
    """Lists what may hide the way on: a chest with a key in it, or whatever borders ground that is out of reach."""
    view = routes.view
    chart = view.chart
    out_of_reach = ~chart.explored | (chart.passable & ~routes.distances.reached)
    borders_it = grown(out_of_reach)
    tiles = []
    for thing in view.things:
        bars_a_way = thing.blocks and borders_it[thing.at]
        if thing.needs_work and (thing.role == "chest" or bars_a_way):
            tiles.append(thing.at)
    has_a_ladder = any(item.kind.key == LADDER for hero in view.heroes for item in hero.items)
    if has_a_ladder:
        gaps = (chart.terrain >= Tile.DEEP_WATER) & ~chart.passable
        tiles += points(gaps & borders_it & grown(routes.distances.reached))
    return tiles
