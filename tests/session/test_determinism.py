"""A seed and its commands make a game, whatever else happens."""

import os
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from math import ceil
from pathlib import Path
from random import Random

import pytest

from game.model import commands as c
from game.model.components import Coins, Item, Monster, Position
from game.model.events import FightEnded
from game.session.automation.cautions import cautions_of
from game.session.queries.fleeing import flight_offer
from game.session.saves import snapshot
from game.session.session import Session, rolled_party
from tests.library import LIBRARY
from tests.players import any_command, play_on, well_stocked
from tests.sweeps import seeds_shared_among

DIGEST = """
import hashlib
from game.session.queries.fleeing import flight_offer
from game.session.saves import snapshot
from game.session.session import Session
from tests.library import LIBRARY
from tests.players import play_on
session = Session.begin(LIBRARY.edition("pouches"), 7)
for _ in range(25):
    play_on(session)
print(hashlib.sha256(snapshot.encode(session)).hexdigest())
"""
each_game = pytest.mark.parametrize(("rules", "seed"), seeds_shared_among(["pouches", "d18"], 2))


@each_game
def test_save_load_continue_matches_never_stopping(rules, seed):
    steady, resumed = (Session.begin(LIBRARY.edition(rules), seed, well_stocked(rules, seed)) for _ in range(2))
    chaos, stops_in_fights = Random(seed), 0
    for _ in range(70):
        if steady.view.ending:
            break
        commands = [any_command(chaos, steady) for _ in range(2)]
        saved_after = None
        for command in commands:
            if saved_after != resumed.commands_taken:  # A refusal changes nothing, so it leaves nothing new to save.
                resumed = snapshot.decode(snapshot.encode(resumed), LIBRARY)
                saved_after = resumed.commands_taken
            stops_in_fights += bool(resumed.view.fight)
            assert resumed.submit(command) == steady.submit(command)
        if not steady.view.ending:
            # Saves leave out which warnings auto-explore has given, so that a player who comes back hears them again.
            vars(cautions_of(resumed)).update(deepcopy(vars(cautions_of(steady))))
            resumed.commands_taken = steady.commands_taken  # Auto-fight dates its warning by this count.
            play_on(steady)
            play_on(resumed)
        assert snapshot.as_json(resumed) == snapshot.as_json(steady)
    assert stops_in_fights


def test_the_hash_seed_changes_nothing():
    def digest(hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", DIGEST], env=env, cwd=Path(__file__).parents[2])

    assert digest("1") == digest("2")


def test_maps_and_loot_do_not_depend_on_the_party_or_the_rules():
    def prepared(session):
        world = session.world
        loot = [(world.where(item), what.kind) for item, what in world.each(Item) if world.has(item, Position)]
        return world.floor.terrain.tobytes(), loot

    four, one = (
        Session.begin(LIBRARY.edition("pouches"), 9),
        Session.begin(LIBRARY.edition("d18"), 9, rolled_party(LIBRARY.edition("d18"), 1, size=1)),
    )
    assert prepared(four) == prepared(one)
    assert len(one.world.each(Monster)) < len(four.world.each(Monster))


def holdings(world):
    coins = world.campaign.coins + sum(coins.amount for _, coins in world.each(Coins))
    return coins, {entity: item.kind for entity, item in world.each(Item)}


def may_change(command, items, catalogue):
    """The most that a command may use up, and may make."""
    if isinstance(command, c.Use | c.Throw):
        return Counter([items[command.item]] * bool(catalogue.items[items[command.item]].carrier)), Counter()
    if isinstance(command, c.Manoeuvre) and catalogue.moves[command.move].spends:
        return Counter({key for key in items.values() if catalogue.items[key].move == command.move}), Counter()
    if not isinstance(command, c.Work):
        return Counter(), Counter()
    if recipe := catalogue.recipes.get(command.job.removeprefix("make ")):
        return Counter(recipe.takes), Counter({recipe.key: recipe.count})
    spent = {"unlock": ["iron_key", "brass_key"], "build trap": ["iron_ingot"], "enchant": ["soul_gem"]}
    return Counter(spent.get(command.job)), Counter()


@each_game
def test_any_command_is_carried_out_or_changes_nothing_and_no_item_is_made_or_lost(rules, seed):
    session, rng = Session.begin(LIBRARY.edition(rules), seed, well_stocked(rules, seed)), Random(seed)
    for count in range(500):
        if count % 25 == 0 and not session.view.ending:
            play_on(session)
        if session.view.ending:
            break
        command, view = any_command(rng, session), session.view
        before, (coins, items) = snapshot.as_json(session), holdings(session.world)
        flight = flight_offer(session) if isinstance(command, c.Flee) else None
        result = session.submit(command)
        if isinstance(result, c.Refusal):
            assert snapshot.as_json(session) == before, command
        elif session.view.floor_key == view.floor_key and not isinstance(command, c.Trade):
            coins_now, items_now = holdings(session.world)
            lost = Counter(kind for item, kind in items.items() if item not in items_now)
            made = Counter(kind for item, kind in items_now.items() if item not in items)
            may_lose, may_make = may_change(command, items, session.world.catalogue)
            if flight and flight.coins and FightEnded(won=False) in result:
                coins -= ceil(view.coins / 10)
            by_time = {"ration"} | ({"torch"} if session.view.turn > view.turn else set())
            assert (coins_now, made - may_make, set(lost - may_lose) - by_time) == (coins, Counter(), set()), command
            assert all(hero.slots_used <= hero.capacity for hero in session.view.heroes)
