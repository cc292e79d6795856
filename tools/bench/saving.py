"""A late campaign is turned into the bytes of a save. The disk, which both would wait for alike, is left out."""

import lzma
import pickle
from functools import partial

from game.content.shipped import LIBRARY
from game.model import components
from game.session.saves import snapshot
from game.session.saves.slots import Slot
from game.session.session import Session
from tools.bench.timing import Timing, race
from tools.bot.campaign import play_until
from tools.bot.player import Player

SEED = 2


def late_campaign() -> Session:
    """The bot plays one dungeon; then the party is put in the last, and explores it."""
    player = Player(session := Session.begin(LIBRARY.edition("pouches"), SEED), careful=True)
    play_until(player, lambda view: view.cleared)
    session.world.campaign.dungeon = len(session.world.catalogue.themes) - 1
    session.settle()
    play_until(player, lambda view: len(view.rooms) >= 5 and not view.town)
    return session


def measure() -> Timing:
    session = late_campaign()
    world = session.world
    Slot.fresh().write(snapshot.encode(session))  # For the title screen to find.

    def pickled() -> bytes:
        layers = {name: getattr(world.floor, name) for name in snapshot.LAYERS}
        things: dict[type, object] = {kind: world.each(kind) for kind in components.ALL}
        return lzma.compress(
            pickle.dumps(
                (
                    world.campaign,
                    world.clock,
                    world.exploration,
                    world.statistics,
                    world.fight,
                    world.dice_stream,
                    layers,
                    things,
                    session.game_log,
                )
            )
        )

    return Timing(*race(lambda: partial(snapshot.encode, session), lambda: pickled))
