from functools import reduce

import pytest
from msgspec.structs import replace

from game.lab.arena import GROUNDS, SIDES, Encounter, Piece, first_encounter, played_out, staged, trial
from game.lab.roster import ready_made_champions, saved_champions
from game.model import events as e
from game.session.saves import snapshot
from game.session.saves.slots import Slot
from game.ui.hud.cards import summary
from tests.scenes import of
from tests.towns import Visit


def encounter(*monsters, gear=("longsword",), **options):
    hero = Piece(SIDES["hero"], "hero", hero=replace(ready_made_champions()[0], gear=gear))
    return reduce(
        Encounter.adding,
        (hero, *(Piece(SIDES["monster"], "monster", kind) for kind in monsters)),
        Encounter((), **options),
    )


@pytest.mark.parametrize("ground", GROUNDS)
def test_a_fight_is_decided_on_any_ground(rules, ground):
    assert {trial(first_encounter().on(ground), rules, seed).result for seed in range(3)} <= {"won", "lost"}


def test_the_stronger_side_wins(rules):
    assert [trial(encounter(*["death_knight"] * 4), rules, seed) for seed in range(3)] == [("lost", 1)] * 3
    assert [trial(encounter("rat", gear=("excalibur", "plate_armor"), level=5), rules, seed) for seed in range(3)] == [
        ("won", 0)
    ] * 3


def test_the_pieces_stand_where_they_were_put_under_both_rule_sets(rules):
    scene = first_encounter().adding(Piece(SIDES["item"], "item", "potion_fire"))
    view = staged(scene, rules, 1).view
    assert [hero.who.at for hero in view.heroes] == [piece.at for piece in scene.of("hero")]
    assert [thing.name for thing in view.things_at(SIDES["item"])] == ["Potion of Fire"]


def test_magic_that_is_given_is_used(rules):
    scene = encounter("wight", gear=("dagger", "plate_armor", "wand+sleep"))
    events = [event for events in played_out(staged(scene, rules, 1), scene) for event in events]
    assert "uses" in [event.verb for event in of(events, e.Handled)]


def test_a_saved_hero_has_the_same_numbers_in_the_arena(rules):
    town = Visit(rules)
    town.pay(f"upgrade {'hit_dice' if rules == 'pouches' else 'might'} {town.item('longsword')}")
    town.world.dice = town.world.dice_stream
    Slot.fresh().write(snapshot.encode(town.session))
    view = staged(Encounter((Piece(SIDES["hero"], "hero", hero=next(saved_champions())),)), rules, 1).view
    ours, theirs = ((hero.who.max_health, summary(view.rules, hero)) for hero in (view.leader, town.view.leader))
    assert ours == theirs


def test_gear_that_does_not_fit_goes_to_nobody_else(rules):
    scene = encounter(gear=("rope",) * 18).adding(Piece(SIDES["hero"], "hero", hero=ready_made_champions()[1]))
    assert "rope" not in [item.kind.key for item in staged(scene, rules, 1).view.heroes[1].items]


def test_slaying_a_master_gives_no_level():
    scene = encounter("wight", gear=("excalibur", "plate_armor"), level=9)
    list(played_out(session := staged(scene, "d18", 1), scene))
    assert (session.world.statistics.masters, session.view.leader.fighter.scores["level"]) == (1, 9)
