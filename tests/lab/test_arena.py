import pickle
from functools import reduce
from random import Random

import pytest
from msgspec.structs import replace

from game.content.library import Library
from game.dungeon.preparing import RIM
from game.lab.arena import SIDES, ArenaEncounter, ArenaPiece, first_encounter
from game.lab.arena_fight import TrialWork, played_out, staged, trial
from game.lab.dice import SetDice
from game.lab.grounds import GROUNDS
from game.lab.roster import ready_made_champions, saved_champions
from game.model import events as e
from game.model.components import Health, Monster
from game.model.geometry import Point
from game.model.house_rules import HouseRules
from game.session.queries.moves import moves_of
from game.session.saves import snapshot
from game.session.saves.slots import Slot
from game.ui.hud.cards import summary
from tests.library import LIBRARY
from tests.scenes import HEROES_FIRST, of
from tests.sweeps import seeds
from tests.towns import Visit


def encounter(*monsters, gear=("longsword",), **options):
    hero = ArenaPiece(SIDES["hero"], "hero", hero=replace(ready_made_champions(LIBRARY)[0], gear=gear))
    return reduce(
        ArenaEncounter.adding,
        (hero, *(ArenaPiece(SIDES["monster"], "monster", kind) for kind in monsters)),
        ArenaEncounter((), **options),
    )


@pytest.mark.parametrize("ground", GROUNDS)
def test_a_fight_is_decided_on_any_ground(rules, ground):
    for seed in seeds(1):
        assert trial(first_encounter(LIBRARY).on(ground), LIBRARY.edition(rules), seed).result in ("won", "lost")


def test_the_stronger_side_wins(rules):
    assert [
        trial(encounter(*["death_knight"] * 4, careful=False), LIBRARY.edition(rules), seed) for seed in range(3)
    ] == [("lost", 1)] * 3
    assert [
        trial(encounter("rat", gear=("excalibur", "plate_armor"), level=5), LIBRARY.edition(rules), seed)
        for seed in range(3)
    ] == [("won", 0)] * 3


def test_the_pieces_stand_where_they_were_put_under_both_rule_sets(rules):
    scene = first_encounter(LIBRARY).adding(ArenaPiece(SIDES["item"], "item", "potion_fire"))
    view = staged(scene, LIBRARY.edition(rules), 1).view
    assert [hero.who.at for hero in view.heroes] == [piece.at for piece in scene.of("hero")]
    assert [thing.name for thing in view.things_at(SIDES["item"])] == ["Potion of Fire"]


def test_magic_that_is_given_is_used(rules):
    scene = encounter("wight", gear=("dagger", "plate_armor", "wand+sleep"))
    events = [event for events in played_out(staged(scene, LIBRARY.edition(rules), 1), scene) for event in events]
    assert "uses" in [event.verb for event in of(events, e.Handled)]


@pytest.mark.parametrize("careful", [True, False])
def test_only_careful_heroes_shove_a_wounded_ghoul_into_the_chasm(rules, careful):
    hero = ArenaPiece(Point(6, 2).plus(RIM), "hero", hero=replace(ready_made_champions(LIBRARY)[0], gear=("mace",)))
    scene = ArenaEncounter((hero, ArenaPiece(Point(7, 2).plus(RIM), "monster", "ghoul")), "bridge", careful=careful)
    session = staged(scene, LIBRARY.edition(rules), 1)
    session.world.dice = SetDice(HEROES_FIRST * (rules == "pouches"), Random(1))
    fight = played_out(session, scene)
    next(fight)
    ((ghoul, _),) = session.world.each(Monster)
    session.world.get(ghoul, Health).wounds = 1
    session.forget_view()
    list(fight)
    assert any("into the chasm" in line.text for line in session.game_log.log) == careful


def test_every_ready_made_hero_brings_a_gear_move(rules):
    session = staged(first_encounter(LIBRARY), LIBRARY.edition(rules), 1)
    for hero in session.view.heroes:
        assert {offer.key for offer in moves_of(session, hero.who.id)} - {"tip", "kindle"}


def test_a_saved_hero_has_the_same_numbers_in_the_arena(rules):
    town = Visit(rules)
    town.pay(f"upgrade {'hit_dice' if rules == 'pouches' else 'might'} {town.item('longsword')}")
    town.world.dice = town.world.dice_stream
    Slot.fresh().write(snapshot.encode(town.session))
    view = staged(
        ArenaEncounter((ArenaPiece(SIDES["hero"], "hero", hero=next(saved_champions(LIBRARY))),)),
        LIBRARY.edition(rules),
        1,
    ).view
    ours, theirs = ((hero.who.max_health, summary(view.rules, hero)) for hero in (view.leader, town.view.leader))
    assert ours == theirs


def test_gear_that_does_not_fit_goes_to_nobody_else(rules):
    scene = encounter(gear=("rope",) * 18).adding(
        ArenaPiece(SIDES["hero"], "hero", hero=ready_made_champions(LIBRARY)[1])
    )
    assert "rope" not in [item.kind.key for item in staged(scene, LIBRARY.edition(rules), 1).view.heroes[1].items]


def test_slaying_a_master_gives_no_level():
    scene = encounter("wight", gear=("excalibur", "plate_armor", "tower_shield"), level=9)
    sessions = [staged(scene, LIBRARY.edition("d18"), seed) for seed in range(8)]
    for session in sessions:
        list(played_out(session, scene))
    winners = [session.view.leader for session in sessions if session.world.statistics.masters]
    assert {winner.fighter.scores["level"] for winner in winners} == {9}


def test_a_worker_plays_by_the_house_rules_of_the_library_that_it_was_given(monkeypatch):
    house = HouseRules(torch_turns=9)
    work = pickle.loads(pickle.dumps(TrialWork(Library(house=house))))
    monkeypatch.setattr("game.lab.arena_fight.trial", lambda encounter, edition, seed: edition.rules.house)
    assert work(encounter("rat"), "d20", 1) == house
