"""At a guarded room's threshold, the player is shown where the heroes would form up."""

from types import SimpleNamespace

import pytest

from game.dungeon.paths import Distances
from game.dungeon.solvable import reachable
from game.engine.core.creatures import party
from game.model.commands import Walk
from game.model.geometry import CARDINALS
from game.model.terrain import is_step
from game.session.queries.entering import places_on_entering
from game.session.saves import snapshot
from game.session.session import Session
from tests.dungeon.test_prepared_fights import CATALOGUE, floors
from tests.engine.test_formation import places
from tests.library import LIBRARY


def at_the_threshold(fight, rules="pouches", formation="open"):
    """Returns a game whose party stands in file outside a generated fight's room."""
    level = fight.level
    session = Session.begin(LIBRARY.edition(rules), 0, level=level, formation=formation)
    from_entrance = Distances(level.terrain, reachable(level, CATALOGUE), [level.entrance])
    file = [fight.way_in, *from_entrance.descent(fight.way_in, fight.way_in, most=3)]
    for hero, at in zip(party(session.world), file, strict=True):
        session.world.place(hero, at)
    session.settle()
    return session


def steps_in(fight):
    beside = fight.way_in.neighbours()
    return [at for at in beside if fight.inside[at] and is_step(fight.level.terrain, fight.way_in, at)]


def some_fights():
    return [fight for _, _, fights in floors("crypt")[:2] for fight in fights]


@pytest.mark.parametrize("formation", ["open", "wall", "wedge"])
def test_the_heroes_form_up_where_they_were_shown_by_either_half_of_the_door(rules, formation):
    for fight in some_fights():
        assert len(steps_in(fight)) == 2
        for step in steps_in(fight):
            session = at_the_threshold(fight, rules, formation)
            heroes = party(session.world)
            shown = places_on_entering(session)
            events = session.submit(Walk(heroes[0], (step,)))
            assert list(shown.values()) == places(SimpleNamespace(ids=heroes, at=session.world.where), events)
            assert all(fight.inside[at] for at in shown.values())


def test_asking_changes_nothing():
    session = at_the_threshold(some_fights()[0])
    before = snapshot.encode(session)
    assert places_on_entering(session)
    assert snapshot.encode(session) == before


def test_nothing_is_shown_away_from_the_threshold_or_in_the_fight():
    fight = some_fights()[0]
    session = at_the_threshold(fight)
    leader = party(session.world)[0]
    inward = next(step for step in CARDINALS if fight.inside[fight.way_in.plus(step)])
    session.submit(Walk(leader, (fight.way_in.minus(inward),)))
    assert places_on_entering(session) == {}
    session.submit(Walk(leader, (fight.way_in,)))
    assert len(places_on_entering(session)) == 4
    session.submit(Walk(leader, (fight.way_in.plus(inward),)))
    assert session.view.fight
    assert places_on_entering(session) == {}
