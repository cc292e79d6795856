"""Moves monsters towards a party with tcod alone, in two ways. These monsters do nothing but move."""

from abc import ABC, abstractmethod

import numpy as np
import tcod.path

from game.model.geometry import DIRECTIONS, Mask, Point

CROWDED = 10
"""A tile with a monster on it costs this much more to cross."""


class Peer(ABC):
    """Holds a floor that has a wall all round it, and the places of those who stand on it."""

    def __init__(self, walkable: Mask, heroes: list[Point], monsters: list[Point]) -> None:
        self.walkable = walkable
        self.heroes = heroes
        self.monsters: list[tuple[int, int]] = list(monsters)

    @abstractmethod
    def play_round(self) -> None:
        """Moves each monster a step nearer, unless it is blocked."""


class SharedMapPeer(Peer):
    """Makes one Dijkstra map a round, as the game does. Each monster steps downhill to a free tile."""

    def play_round(self) -> None:
        distances = tcod.path.maxarray(self.walkable.shape)
        for hero in self.heroes:
            distances[hero] = 0
        tcod.path.dijkstra2d(distances, self.walkable, cardinal=1, diagonal=1, out=distances)
        steps = distances.tolist()  # Single values are read faster from lists than from an array.
        occupied = {*self.heroes, *self.monsters}
        # The nearest go first, and so clear the way for those behind.
        self.monsters.sort(key=lambda at: steps[at[0]][at[1]])
        for index, (x, y) in enumerate(self.monsters):
            here = steps[x][y]
            for across, down in DIRECTIONS:
                if steps[x + across][y + down] >= here:
                    continue
                step = x + across, y + down
                if step not in occupied:
                    occupied.remove((x, y))
                    occupied.add(step)
                    self.monsters[index] = step
                    break


class PathEachPeer(Peer):
    """Finds a path for each monster. All share one array of costs, which also says who is in the way."""

    def play_round(self) -> None:
        cost = self.walkable.astype(np.int8)
        for at in self.monsters:
            cost[at] += CROWDED
        for index, at in enumerate(self.monsters):
            finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=2, diagonal=3))
            finder.add_root(at)
            x, y = finder.path_to(self.heroes[0])[1].tolist()
            if cost[x, y] == 1:
                cost[at] = 1
                cost[x, y] = 1 + CROWDED
                self.monsters[index] = x, y
