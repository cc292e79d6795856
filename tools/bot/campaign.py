"""Plays one campaign, from the first room to its end."""

import hashlib
import traceback
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from game.content.library import Library
from game.model.blueprint import Blueprint
from game.model.dice import stream
from game.session.log.game_log import Fate
from game.session.saves import snapshot
from game.session.session import Session, rolled_party
from game.session.view.snapshots import View
from tools.bot.delving import Delver
from tools.bot.fighting import take_go
from tools.bot.player import Player, Stall
from tools.bot.shopping import visit

RunOutcome: TypeAlias = Literal["win", "loss", "stall", "crash"]


class Setup(NamedTuple):
    """Holds all that a run needs apart from its seed. It can be pickled, to send to a worker process."""

    library: Library
    rules: str
    dungeons: int
    """The run is won once this many are finished."""
    party: int
    careful: bool
    levelling: str = ""
    floors: Sequence[Blueprint] = ()
    """These are played in place of a campaign."""
    save: bytes = b""
    """This is played on from, in place of a new game."""
    first_dungeon: int = 0
    """The save's party has finished this many already."""
    adventure: str = ""
    """This is the title of the adventure that the save is of."""
    fights_plainly: bool = False
    """A careful bot leaves its fights to auto-fight."""


class Result(NamedTuple):
    """Says how one run went."""

    seed: int
    outcome: RunOutcome
    cleared: int
    tallies: dict[int, dict[str, int]]
    killers: list[tuple[int, str]]
    """Each death is given by its dungeon and its killer."""
    levels: list[int]
    """The winners have these levels, under rules that have levels."""
    digest: str
    """This is a hash of the game as it ended."""
    trouble: str = ""


def setup_from_save(save: bytes, library: Library, dungeons: int, *, careful: bool) -> Setup:
    """Returns the setup that plays on from a save. Raises FormatError.

    A party that has delved on past the goal has to finish the dungeon that it is in.
    """
    session = snapshot.decode(save, library)
    view = session.view
    is_at_the_goal = bool(view.town and view.town.triumph) and view.cleared >= dungeons
    is_won = is_at_the_goal or view.ending == "retired"
    first_dungeon = view.cleared - 1 if is_won else view.cleared
    goal = first_dungeon + 1
    if not (view.adventure or is_won):
        goal = max(goal, dungeons)
    return Setup(
        library,
        session.rules_name,
        goal,
        view.party_size,
        careful,
        save=save,
        first_dungeon=first_dungeon,
        adventure=view.adventure,
    )


def play(setup: Setup, seed: int) -> Result:
    """Plays one run. A stall or an error in the game is reported in the result, and not raised."""
    player = Player(begin(setup, seed), careful=setup.careful, fights_plainly=setup.fights_plainly)
    return play_out(player, setup, seed)


def play_out(player: Player, setup: Setup, seed: int) -> Result:
    """Has a player finish the run that it has begun."""
    session = player.session
    killers: list[tuple[int, str]] = []
    trouble = ""
    outcome: RunOutcome
    try:
        while not session.view.ending and session.view.cleared < setup.dungeons:
            killers += _play_dungeon(player)
        outcome = "loss" if session.view.ending == "perished" else "win"
    except Stall as stall:
        outcome = "stall"
        trouble = f"{stall}, after: {session.game_log.log[-1]}"
    except Exception:
        outcome = "crash"
        trouble = traceback.format_exc()
    tallies = {dungeon: dict(tally) for dungeon, tally in player.tallies.items() if dungeon < setup.dungeons}
    levels = _levels_of(session.view) if outcome == "win" else []
    digest = hashlib.sha256(snapshot.encode(session)).hexdigest()
    return Result(seed, outcome, session.world.campaign.dungeon, tallies, killers, levels, digest, trouble)


def play_until(player: Player, is_reached: Callable[[View], object]) -> None:
    """Plays until the view is as wanted, or the game is over. Raises Stall."""
    delvers: dict[tuple[int, int], Delver] = {}
    while not player.view.ending and not is_reached(player.view):
        view = player.view
        commands_before = player.session.commands_taken
        if view.town:
            visit(player)
        elif view.fight:
            take_go(player)
        else:
            if view.floor_key not in delvers:
                delvers[view.floor_key] = Delver(player)
            delvers[view.floor_key].step()
        if player.session.commands_taken == commands_before:
            raise Stall("no progress")


def begin(setup: Setup, seed: int) -> Session:
    """Returns the game with which a run starts."""
    if setup.save:
        session = snapshot.decode(setup.save, setup.library)
        # The maps are the save's own. Only the dice differ from run to run.
        session.world.dice_stream.setstate(stream(seed, "dice").getstate())
        return session
    edition = setup.library.edition(setup.rules)
    tier = setup.floors[0].heading.tier if setup.floors else 1
    party = rolled_party(edition, seed, setup.party, tier)
    return Session.begin(edition, seed, party, levelling=setup.levelling, floors=setup.floors)


def _play_dungeon(player: Player) -> list[tuple[int, str]]:
    """Plays to the end of the present dungeon, and returns the deaths in it."""
    game_log = player.session.game_log
    dungeon = player.view.cleared
    earlier_deaths = len(game_log.fates)
    play_until(player, lambda view: view.cleared != dungeon)
    return [(dungeon, _killer_of(fate)) for fate in game_log.fates[earlier_deaths:]]


def _killer_of(fate: Fate) -> str:
    """Shortens "the goblin's spear" to "goblin", for the report's table."""
    return fate.killer.partition("’s ")[0].removeprefix("the ")


def _levels_of(view: View) -> list[int]:
    return [hero.fighter.scores["level"] for hero in view.heroes if "level" in hero.fighter.scores]
