"""Measures one campaign: the careful bot plays it, and then each of its prepared fights is replayed."""

import traceback
from collections.abc import Iterator
from typing import NamedTuple

from game.model.dice import stream
from tools.bot.campaign import Setup, begin, play_out
from tools.fights.collecting import Collector, PreparedFight
from tools.fights.habits import Doorway, Moves, Stance, Wait
from tools.fights.policies import Careful, Plain
from tools.fights.rearming import KITS
from tools.fights.replaying import Score, replay

POLICIES: dict[str, type[Plain]] = {
    "plain": Plain,
    "careful": Careful,
    "stance": Stance,
    "doorway": Doorway,
    "wait": Wait,
    "moves": Moves,
}
BY_WEAPON = "by_weapon"
"""This is asked for as a policy is, and stands for `careful` with each kind of weapon."""


class Trial(NamedTuple):
    """Says what is to be measured."""

    setup: Setup
    policies: tuple[str, ...]
    throws: int

    @property
    def rows(self) -> list[str]:
        """Lists the policies that are played, and then the kinds of weapon."""
        rows = [name for name in POLICIES if name in self.policies]
        if BY_WEAPON in self.policies:
            rows += KITS
        return rows


class Replayed(NamedTuple):
    dungeon: int
    row: str
    """This names the policy, or the kind of weapon."""
    score: Score


class Measured(NamedTuple):
    """Holds what was found in one campaign."""

    seed: int
    floors: list[int]
    """This gives the dungeon of each floor that was entered."""
    fights: list[int]
    """This gives the dungeon of each prepared fight."""
    replays: list[Replayed]
    trouble: list[str]
    """The campaign or a replay met with each of these stalls and errors."""


def measure(trial: Trial, seed: int) -> Measured:
    """Plays and replays one campaign. An error in the game is reported in the result, and not raised."""
    collector = Collector(begin(trial.setup, seed))
    result = play_out(collector, trial.setup, seed)
    collector.close_fight()
    trouble = [f"the campaign: {result.trouble}"] if result.trouble else []
    replays = []
    for number, fight in enumerate(collector.fights, start=1):
        for row in trial.rows:
            try:
                scores = list(_throws_of(trial, fight, row, f"{seed} {number}"))
            except Exception:
                trouble.append(f"fight {number}, {row}, is left out: {traceback.format_exc()}")
            else:
                replays += [Replayed(fight.dungeon, row, score) for score in scores]
    floors = sorted(dungeon for dungeon, _ in collector.floors if dungeon < trial.setup.dungeons)
    return Measured(seed, floors, [fight.dungeon for fight in collector.fights], replays, trouble)


def _throws_of(trial: Trial, fight: PreparedFight, row: str, name: str) -> Iterator[Score]:
    """Replays a fight with each throw of the dice. The seeds are the same for every row."""
    library = trial.setup.library
    for throw in range(trial.throws):
        dice = stream(throw, f"replay {name}")
        if row in KITS:
            yield replay(fight, library, Careful, dice, weapon=row)
        else:
            yield replay(fight, library, POLICIES[row], dice, counts_goes=row == "careful")
