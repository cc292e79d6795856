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
from tools.bot.player import Player

TRIES = 12
SAFE_JOBS = "unlock", "pick", "force", "use"
SEARCHES_APART = 4
"""Tiles, outside rooms."""


class Seeker:
    """For one floor, once all that is open has been explored."""

    def __init__(self, player: Player) -> None:
        self._player, self._session = player, player.session
        self._tried: Counter[Point] = Counter()
        self._searched = np.zeros(player.view.chart.terrain.shape, dtype=bool)

    def step(self, under_fire: Mask) -> bool:
        routes = Routes(self._player.view, self._player.view.leader)
        return self._get_past(routes, under_fire) or self._search(routes, under_fire)

    def _get_past(self, routes: Routes, under_fire: Mask) -> bool:
        view, me = routes.view, routes.hero.who.id
        beyond = grown(~view.chart.explored | (view.chart.passable & ~routes.distances.reached))
        in_the_way = [
            thing
            for thing in view.things
            if thing.needs_work and (thing.role == "chest" or (thing.blocks and beyond[thing.at]))
        ]
        gaps = (
            points(
                (view.chart.terrain >= Tile.DEEP_WATER)
                & ~view.chart.passable
                & beyond
                & grown(routes.distances.reached)
            )
            if any(item.kind.key == LADDER for hero in view.heroes for item in hero.items)
            else []
        )
        for at in sorted((*(thing.at for thing in in_the_way), *gaps), key=routes.steps_beside):
            if self._tried[at] >= TRIES or (route := routes.beside(at)) is None:
                continue
            if route and under_fire[route[-1]]:
                continue
            if route:
                return self._player.travel(route)
            self._tried[at] += 1
            jobs = [
                offer
                for offer in offers.at_tile(self._session, me, at)
                if offer.plan.job in (*SAFE_JOBS, "bridge") and not offer.lacks
            ]
            if jobs:
                return self._player.do(max(jobs, key=lambda offer: offer.chance or 2).command)
            if self._step_over(me, at):
                return True
            self._tried[at] = TRIES
        return False

    def _step_over(self, me: int, trap: Point) -> bool:
        return bool(offers.peril(self._session, me, trap)) and self._player.do(Walk(me, (trap,)))

    def _search(self, routes: Routes, under_fire: Mask) -> bool:
        view, chart = routes.view, routes.view.chart
        wanted = ~self._searched & ~under_fire & ~np.isin(chart.room_map, view.searched_rooms)
        if not (
            goal := routes.distances.nearest(wanted & (chart.room_map != NO_ROOM)) or routes.distances.nearest(wanted)
        ):
            return False
        if goal != routes.start:
            return self._player.travel(routes.to(goal))
        window = around(wanted.shape, [goal], SEARCHES_APART)
        self._searched[window] |= chart.room_map[window] == NO_ROOM
        return self._player.do(Search())
