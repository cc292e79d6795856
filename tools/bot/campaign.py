"""One campaign, from the first room to its end."""

import hashlib
import traceback
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from game.content.library import Library
from game.model.blueprint import Blueprint
from game.model.dice import stream
from game.session.saves import snapshot
from game.session.session import Session, rolled_party
from game.session.view.snapshots import View
from tools.bot.delving import Delver
from tools.bot.fighting import take_go
from tools.bot.player import Player, Stall
from tools.bot.shopping import visit


class Setup(NamedTuple):
    library: Library
    rules: str
    dungeons: int
    party: int
    careful: bool
    levelling: str = ""
    floors: Sequence[Blueprint] = ()
    """Played in place of a campaign."""
    save: bytes = b""
    """Played on from, in place of a new game."""
    first_dungeon: int = 0
    """How many were finished already."""
    adventure: str = ""
    """The title of the adventure that the save is of."""


def setup_from_save(save: bytes, library: Library, dungeons: int, *, careful: bool) -> Setup:
    """Raises FormatError. A party that has delved on past the goal has to finish the dungeon that it is in."""
    session = snapshot.decode(save, library)
    view = session.view
    is_won = view.ending == "retired" or bool(view.town and view.town.triumph and view.cleared >= dungeons)
    first = view.cleared - 1 if is_won else view.cleared
    goal = first + 1 if view.adventure or is_won else max(dungeons, first + 1)
    return Setup(
        library,
        session.rules_name,
        goal,
        view.party_size,
        careful,
        save=save,
        first_dungeon=first,
        adventure=view.adventure,
    )


class Result(NamedTuple):
    seed: int
    outcome: Literal["win", "loss", "stall", "crash"]
    cleared: int
    tallies: dict[int, dict[str, int]]
    killers: list[tuple[int, str]]
    """Each death, with its dungeon."""
    levels: list[int]
    digest: str
    trouble: str = ""


def _begin(setup: Setup, seed: int) -> Session:
    if setup.save:
        session = snapshot.decode(setup.save, setup.library)
        # The maps are the save's own. Only the dice differ from run to run.
        session.world.dice_stream.setstate(stream(seed, "dice").getstate())
        return session
    party = rolled_party(
        setup.library.edition(setup.rules), seed, setup.party, setup.floors[0].heading.tier if setup.floors else 1
    )
    return Session.begin(
        setup.library.edition(setup.rules), seed, party, levelling=setup.levelling, floors=setup.floors
    )


def play(setup: Setup, seed: int) -> Result:
    session = _begin(setup, seed)
    player, killers, trouble = Player(session, careful=setup.careful), list[tuple[int, str]](), ""
    outcome: Literal["win", "loss", "stall", "crash"]
    try:
        while not session.view.ending and (dungeon := session.view.cleared) < setup.dungeons:
            mourned = len(session.game_log.fates)
            play_until(player, lambda view: view.cleared != dungeon)
            killers += [
                (dungeon, fate.killer.partition("’s ")[0].removeprefix("the "))
                for fate in session.game_log.fates[mourned:]
            ]
        outcome = "loss" if session.view.ending == "perished" else "win"
    except Stall as stall:
        outcome, trouble = "stall", f"{stall}, after: {session.game_log.log[-1]}"
    except Exception:
        outcome, trouble = "crash", traceback.format_exc()
    levels = (
        [hero.fighter.scores["level"] for hero in session.view.heroes if "level" in hero.fighter.scores]
        if outcome == "win"
        else []
    )
    digest, tallies = (
        hashlib.sha256(snapshot.encode(session)).hexdigest(),
        {dungeon: dict(tally) for dungeon, tally in player.tallies.items() if dungeon < setup.dungeons},
    )
    return Result(seed, outcome, session.world.campaign.dungeon, tallies, killers, levels, digest, trouble)


def play_until(player: Player, is_reached: Callable[[View], object]) -> None:
    session, delvers = player.session, dict[tuple[int, int], Delver]()
    while not (view := player.view).ending and not is_reached(view):
        before = session.commands_taken
        if view.town:
            visit(player)
        elif view.fight:
            take_go(player)
        else:
            (delvers.get(view.floor_key) or delvers.setdefault(view.floor_key, Delver(player))).step()
        if session.commands_taken == before:
            raise Stall("no progress")
