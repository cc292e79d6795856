"""Times a late campaign being turned into the bytes of a save. Both sides would wait alike for a disk, so none does."""

import pickle
from functools import partial

from game.content.library import Library
from game.session.saves import snapshot
from game.session.session import Session
from tools.bench.timing import Timing, race
from tools.bot.campaign import play_until
from tools.bot.player import Player

SEED = 2
ROOMS_EXPLORED = 5
ROUNDS = 15


def late_campaign(library: Library) -> Session:
    """Has the bot play one dungeon, and then puts the party in the last, of which it explores a few rooms."""
    session = Session.begin(library.edition("pouches"), SEED)
    player = Player(session, careful=True)
    play_until(player, lambda view: view.cleared)
    session.world.campaign.dungeon = len(session.world.catalogue.themes) - 1
    session.settle()
    play_until(player, lambda view: len(view.rooms) >= ROOMS_EXPLORED and not view.town)
    return session


def pickled(session: Session) -> bytes:
    """Stands in for the peer: pickles the state that a save holds, and compresses that as a save is compressed."""
    world = session.world
    state = {
        "campaign": world.campaign,
        "clock": world.clock,
        "exploration": world.exploration,
        "statistics": world.statistics,
        "fight": world.fight,
        "dice": world.dice_stream,
        "layers": {name: getattr(world.floor, name) for name in snapshot.LAYERS},
        "components": {kind.__name__: world.each(kind) for kind in snapshot.STORED_COMPONENTS},
        "game_log": session.game_log,
    }
    return snapshot.packed(pickle.dumps(state, pickle.HIGHEST_PROTOCOL))


def measure(session: Session) -> Timing:
    """Times our save of a game against the peer's."""
    ours = partial(snapshot.encode, session)
    peer = partial(pickled, session)
    ours_ms, peer_ms = race(lambda: ours, lambda: peer, rounds=ROUNDS)
    return Timing(ours_ms, peer_ms)
