"""The dungeon's traps: springing, dodging, finding and escaping them."""

import pytest

from game.engine.core.creatures import conditions_on
from game.model import events as e
from game.model.commands import Attack, Search, TakeStairs, Use, Walk
from game.model.components import Mind
from game.model.geometry import Point
from game.session.queries import offers
from tests.library import shipped_catalogue
from tests.luck import ADVANTAGE, FAIL, PASS, ailments, chance
from tests.scenes import HEROES_FIRST, TOUGH, Scene, of, trap

HALL = """
    ##########
    #@...!..>#
    ##########
"""
HURT = {"pouches": (6, 6, *[1] * 9), "d18": (6,)}
TRAPS = shipped_catalogue("pouches").traps


def before(kind, rules, *supplies, picture=HALL, well_hidden=False, scores=(), **options):
    """The party stands one step short of a trap."""
    legend = {"!": trap(kind, well_hidden=well_hidden)}
    scene = Scene(picture, rules, supplies=("torch",) * 5 + supplies, scores=TOUGH | dict(scores), **legend, **options)
    scene.walk("eee")
    return scene


class BadLuck:
    """Fails every check, but brings no wanderers."""

    def __init__(self, rules):
        self.rules = rules

    def choice(self, faces):
        return 6 if self.rules == "pouches" else 2 if 1 in faces else 0


def blunder(scene):
    """Steps on the trap, failing every check."""
    scene.world.dice = BadLuck(scene.session.rules_name)
    events = scene.walk("e")
    scene.world.dice = scene.dice
    return events


def known_traps(scene):
    return [thing.at for thing in scene.view.things if thing.role == "trap"]


def test_dungeons_have_at_least_eight_kinds_of_trap():
    assert len({kind for theme in shipped_catalogue("pouches").themes.values() for kind in theme.traps}) >= 8


@pytest.mark.parametrize(
    ("kind", "harms", "inflicts"),
    [
        ("dart", True, ["poisoned"]),
        ("spikes", True, []),
        ("pit", True, ["in a pit"]),
        ("web", False, ["webbed"]),
        ("fire", True, []),
        ("gas", False, ["poisoned"]),
        ("alarm", False, []),
        ("rockfall", True, []),
        ("banishing", False, []),
        ("hex", False, ["hexed"]),
        ("needle", True, ["poisoned"]),
        ("jaws", True, ["snared"]),
    ],
)
def test_each_trap_does_its_own_harm_and_only_a_pit_stays_armed(rules, kind, harms, inflicts):
    scene = before(kind, rules)
    assert known_traps(scene) == []
    events = blunder(scene)
    assert [harmed.who.id for harmed in of(events, e.Harmed) if harmed.roll] == [scene.ann] * harms
    assert [change.name for change in of(events, e.ConditionChanged) if change.began and change.harmful] == inflicts
    assert scene.view.turn == (kind == "rockfall"), "outside a fight, a stun costs a turn"
    assert scene.thing("trap").state == ("armed" if kind == "pit" else "harmless")


@pytest.mark.parametrize(("rules", "left"), [("pouches", 9 - 2), ("d18", 90 - 5)])
def test_a_trap_wounds_by_the_rule_sets_own_dice(rules, left):
    scene = before("spikes", rules)
    scene.load(*FAIL[rules], *HURT[rules])
    scene.walk("e")
    assert scene.view.leader.who.health == left


@pytest.mark.parametrize("kind", [kind for kind in TRAPS if kind != "cascade"])
def test_a_passed_check_escapes_any_trap_but_a_cascade(rules, kind):
    scene = before(kind, rules)
    scene.load(*PASS[rules])
    events = scene.walk("e")
    assert [type(event) for event in events if not isinstance(event, e.Moved | e.Unleashed)] == [
        e.TrapSprung,
        e.Checked,
    ]
    assert scene.at(scene.ann) == (5, 1)


@pytest.mark.parametrize(
    ("kind", "pouches", "d18"),
    [
        ("spikes", "Dexterity", "DEX"),
        ("gas", "Constitution", "CON"),
        ("hex", "Spellcasting", "WIS"),
        ("banishing", "Spellcasting", "WIS"),
    ],
)
def test_a_trap_is_dodged_poison_resisted_and_a_rune_withstood_each_by_its_stat(rules, kind, pouches, d18):
    (checked,) = of(blunder(before(kind, rules)), e.Checked)
    assert (pouches if rules == "pouches" else d18) in checked.roll.handfuls[0].label


@pytest.mark.parametrize(("kind", "victims"), [("spikes", 1), ("fire", 2), ("rockfall", 2), ("gas", 3)])
def test_some_traps_catch_the_heroes_behind(rules, kind, victims):
    scene = before(kind, rules, heroes=4, picture="#############\n#...@...!..>#\n#############")
    assert [hero.who.at.x for hero in scene.view.heroes] == [7, 6, 5, 4]
    assert {checked.who.id for checked in of(blunder(scene), e.Checked)} == set(scene.ids[:victims])


def test_a_rune_of_banishing_flings_the_whole_party_back(rules):
    scene = before("banishing", rules, heroes=2)
    blunder(scene)
    assert [hero.who.at for hero in scene.view.heroes] == [(1, 1), (2, 1)]


@pytest.mark.parametrize(("kind", "comes"), [("alarm", True), ("spikes", False)])
def test_an_alarm_wakes_monsters_out_of_sight(rules, kind, comes):
    scene = before(kind, rules, picture=f"{'#' * 26}\n#@...!.>,{',' * 15}Z#\n{'#' * 26}")
    blunder(scene)
    assert (scene.world.get(scene.foe, Mind).mood == "hunting") == comes


def test_a_sprung_trap_is_spent(rules):
    scene = before("spikes", rules)
    blunder(scene)
    assert not of(scene.walk("we"), e.TrapSprung)


def test_a_trap_can_kill(rules):
    scene = before("spikes", rules, scores={"hit_dice": 1, "hit_points": 1})
    scene.load(*FAIL[rules], *HURT[rules])
    scene.walk("e")
    assert (scene.view.ending, scene.session.game_log.fates[0].killer) == ("perished", "the spike trap")


def test_a_known_trap_shows_the_chance_to_avoid_it_which_has_advantage(rules):
    scene = before("spikes", rules)
    assert offers.peril(scene.session, scene.ann, Point(5, 1)) is None
    scene.do(Search())
    shown = offers.peril(scene.session, scene.ann, Point(5, 1)).split("%")[0].split()[-1]
    assert float(shown) == pytest.approx(100 * chance(rules, 10, ADVANTAGE), abs=0.6)
    scene.load(*{"pouches": (3, 4, 4), "d18": (5, 6)}[rules])
    assert of(scene.walk("e"), e.Checked)[0].success


@pytest.mark.parametrize(
    ("well_hidden", "dice", "found"), [(False, FAIL, True), (True, FAIL, False), (True, PASS, True)]
)
def test_a_search_finds_a_trap_but_a_well_hidden_one_only_on_a_check(rules, well_hidden, dice, found):
    scene = before("spikes", rules, well_hidden=well_hidden)
    scene.load(*dice[rules])
    scene.do(Search())
    assert bool(known_traps(scene)) == found


def test_failed_searches_never_lock_a_secret_away(rules):
    scene = before("spikes", rules, well_hidden=True)
    for dice in FAIL, FAIL, FAIL, PASS:
        assert not known_traps(scene)
        scene.load(*dice[rules])
        scene.do(Search())
    assert known_traps(scene) == [(5, 1)]


@pytest.mark.parametrize("well_hidden", [False, True])
def test_a_pole_finds_a_floor_trap_two_tiles_ahead_for_free(rules, well_hidden):
    scene = Scene(HALL, rules, supplies=("torch", "pole"), **{"!": trap("pit", well_hidden=well_hidden)})
    scene.walk("e")
    assert known_traps(scene) == []
    scene.walk("e")
    assert (known_traps(scene), scene.view.turn) == ([(5, 1)], 0)


@pytest.mark.parametrize("between", "#+")
def test_a_pole_does_not_probe_through_a_wall_or_a_shut_door(rules, between):
    scene = Scene(f"######\n#@{between}!>#\n######", rules, supplies=("torch", "pole"), **{"!": trap("pit")})
    assert known_traps(scene) == []


def test_a_levitating_party_floats_over_a_trap(rules):
    scene = before("pit", rules, "potion_levitation")
    scene.do(Use(scene.ann, scene.item("potion_levitation")))
    assert not of(scene.walk("ee"), e.TrapSprung)


@pytest.mark.parametrize(("kind", "score"), [("pit", 10), ("web", 8)], ids=["pit: Dexterity", "web: Strength"])
@pytest.mark.parametrize(("dice", "turns"), [(PASS, 0), (FAIL, 1)])
def test_a_held_hero_stops_the_party_but_a_failed_escape_costs_only_a_turn(rules, kind, score, dice, turns):
    scene = before(kind, rules, heroes=2)
    blunder(scene)
    for command in scene.step("e"), TakeStairs():
        assert "get free" in scene.refusal(command)
    (offer,) = offers.pressing(scene.session, scene.ann)
    assert offer.chance == chance(rules, score)
    scene.work("escape", *dice[rules])
    assert (ailments(scene), scene.view.turn) == (set(), turns)
    assert scene.at(scene.ann) == (5, 1)


@pytest.mark.parametrize("tool", ["rope", "ladder"])
def test_a_rope_or_a_ladder_gets_a_hero_out_of_a_pit_but_not_a_web(rules, tool):
    pit, web = before("pit", rules, tool), before("web", rules, tool)
    for scene in pit, web:
        blunder(scene)
    assert not of(pit.work("escape"), e.Checked)
    assert (ailments(pit), pit.view.turn, bool(pit.item(tool))) == (set(), 0, True)
    assert web.offer("escape").chance == chance(rules, 8)


@pytest.mark.parametrize("heroes", [1, 2])
def test_a_pit_across_a_passage_never_bars_the_way_however_bad_the_dice(rules, heroes):
    scene = before("pit", rules, heroes=heroes, scores={"Dexterity": 2, "DEX": 3})
    scene.world.dice = BadLuck(rules)
    for _ in range(10):
        if scene.at(scene.ann) != (8, 1):
            scene.do(scene.offer("escape").command if ailments(scene) else scene.step("e"))
    assert scene.at(scene.ann) == (8, 1)


def caught_in_a_fight(kind, rules):
    picture, dice = "########\n#@!..k>#\n########", HEROES_FIRST * (rules == "pouches")
    scene = Scene(picture, rules, scores=TOUGH, dice=dice, **{"!": trap(kind)})
    scene.load(*FAIL[rules])
    scene.do(Walk(scene.ann, (Point(2, 1), Point(3, 1))))
    while scene.view.fight.round == 1:
        scene.end_round()
    return scene


def test_in_a_fight_a_trap_cuts_a_move_short_and_each_struggle_takes_the_action(rules):
    scene = caught_in_a_fight("web", rules)
    assert scene.at(scene.ann) == (2, 1)
    assert "cannot move" in scene.refusal(scene.step("w"))
    for number, dice, held in (3, FAIL, {"webbed"}), (4, PASS, set()):
        scene.work("escape", *dice[rules])
        assert (scene.view.fight.round, ailments(scene), scene.view.turn) == (number, held, 0)


def test_a_hero_in_a_pit_cannot_strike_in_melee(rules):
    scene = caught_in_a_fight("pit", rules)
    assert "in a pit" in scene.refusal(Attack(scene.ann, scene.foe))


def test_monsters_step_over_the_dungeons_own_traps(rules):
    dice = HEROES_FIRST * (rules == "pouches")
    scene = Scene("########\n#@.!.k>#\n########", rules, scores=TOUGH, dice=dice, **{"!": trap("pit")})
    scene.end_round()
    assert (scene.at(scene.foe), known_traps(scene)) == ((2, 1), [])


@pytest.mark.parametrize(("hold", "stays"), [("webbed", False), ("snared", False), ("in_pit", True)])
def test_a_won_fight_frees_heroes_from_webs_and_snares_but_not_from_pits(rules, hold, stays):
    scene = Scene("#######\n#..@k.#\n#######", rules, heroes=3, scores=TOUGH)
    for hero in scene.ids[1:]:
        scene.afflict(hero, hold)
    turn = scene.view.turn + scene.world.clock.turns_owed
    scene.wound(scene.foe, 99)
    scene.session.settle()
    assert not scene.world.fight
    assert [bool(conditions_on(scene.world, hero)) for hero in scene.ids[1:]] == [stays, stays]
    assert scene.view.turn == turn
