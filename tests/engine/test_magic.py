from fractions import Fraction
from itertools import product

import pytest

from game.model import events as e
from game.model.commands import Drop, Equip, Give, PickUp, Throw, Unequip, Use
from game.model.geometry import Point
from game.session.queries import advice, targeting
from tests.content.arena import FAIL, FOOD, LIGHT, PASS, Arena
from tests.content.scenarios import allowed
from tests.library import RULE_SETS
from tests.scenes import loot, of, trap

HASTE, BLAST = "scroll+haste", "scroll_of_explosion"
BOLT, WARD = "wand+lightning", "amulet+magic_immunity"


def with_plain_dice(scene, *faces):
    scene.world.rules = RULE_SETS[scene.rules]
    scene.load(*faces)
    return scene


def held(scene, key):
    return next(item for item in scene.view.leader.items if item.id == scene.item(key))


def way(scene, key):
    return targeting.way_to_use(scene.session, scene.view.leader, held(scene, key), scene.view.leader)


def aim_throw(scene, key, x):
    throw = targeting.way_to_throw(scene.session, scene.view.leader, held(scene, key))
    return targeting.preview(scene.session, throw, Point(x, 1))


@pytest.mark.parametrize(
    ("rules", "faces", "works", "kept"),
    [
        ("pouches", (1, 2, 4), True, False),
        ("pouches", (1, 3, 4), False, True),
        ("pouches", (6, 6, 5), False, True),
        ("pouches", (6, 6, 6), False, False),
        ("d18", (1, 12), True, False),
        ("d18", (6, 6), False, True),
        ("d18", (2, 0), False, True),
        ("d18", (1, 0), False, False),
    ],
)
def test_a_scroll_works_once_is_kept_on_a_failure_and_burns_on_the_worst_roll(rules, faces, works, kept):
    scene = with_plain_dice(Arena("@d", rules, HASTE, heroes=2), *faces)
    scene.do(scene.using(HASTE))
    assert (bool(scene.conditions(scene.ann)), scene.carries(HASTE)) == (works, kept)
    assert (scene.view.leader.has_action, scene.view.turn) == (False, 0)


def test_the_worst_roll_burns_a_scroll_even_with_advantage(rules):
    scene = Arena("@", rules, HASTE)
    with_plain_dice(scene, *scene.per((6, 6, 6), (1, 0))).do(scene.using(HASTE))
    assert (scene.conditions(scene.ann), scene.carries(HASTE)) == ((), False)


@pytest.mark.parametrize(("shortfall", "works"), [(2, True), (3, False)])
def test_reading_outside_a_fight_has_advantage_and_takes_a_turn(rules, shortfall, works):
    scene = Arena("@", rules, HASTE)
    scene.fate.shortfall = shortfall
    scene.use(HASTE)
    assert (bool(scene.conditions(scene.ann)), scene.view.turn) == (works, 1)


@pytest.mark.parametrize(
    ("rules", "rows", "scores", "chance"),
    [
        ("pouches", "@d", {"Spellcasting": 10}, Fraction(81, 216)),
        ("pouches", "@", {"Spellcasting": 10}, Fraction(135, 216)),
        ("d18", "@d", {"WIS": 18}, Fraction(6, 18)),
        ("d18", "@d", {"INT": 18}, Fraction(9, 18)),
        ("d18", "@", {"INT": 6}, Fraction(7, 18)),
    ],
)
def test_the_chance_to_read_comes_from_spellcasting_or_int(rules, rows, scores, chance):
    assert way(Arena(rows, rules, HASTE, scores=scores), HASTE).chance == chance


@pytest.mark.parametrize("scores", [{"Elvish": 0}, {"INT": 5}])
def test_only_the_d18_rules_ask_for_a_reader_of_the_scrolls_language(rules, scores):
    scene = Arena("@", rules, HASTE, scores=scores)
    assert allowed(scene, scene.using(HASTE)) == (rules == "pouches")
    assert (scene.carries(HASTE), scene.view.turn) == scene.per((False, 1), (True, 0))


def test_an_artifact_needs_no_check_and_works_three_times_whoever_holds_it(rules):
    scene = Arena("@", rules, BOLT, heroes=2)
    scene.fate.shortfall, wand, bob = FAIL, scene.item(BOLT), scene.ids[1]
    scene.place(bob, 2, 1)
    for left in 2, 1, 0:
        assert of(scene.use(BOLT, 5), e.Unleashed)
        assert held(scene, BOLT).uses_left == left
    scene.do(Give(wand, bob))
    assert "spent" in scene.refusal(Use(bob, wand, Point(5, 1)))


def test_an_artifacts_uses_return_after_24_hours(rules):
    scene = Arena("@", rules, BOLT, "belt+fasting", "amulet+light", supplies=())
    for _ in range(3):
        scene.use(BOLT, 4)
    scene.wait(24 * 6 - 1)
    assert "spent" in scene.refusal(scene.using(BOLT, 4))
    scene.wait()
    assert [allowed(scene, scene.using(BOLT, 4)) for _ in range(4)] == [True, True, True, False]


def test_a_worn_artifact_works_only_while_worn(rules):
    scene = Arena("@", rules, WARD)
    scene.do(Unequip(scene.item(WARD)))
    assert "equip" in scene.refusal(scene.using(WARD))


def test_using_an_item_is_the_rounds_action(rules):
    scene = Arena("@..d", rules, BOLT, heroes=2)
    scene.do(scene.using(BOLT, 4))
    assert "already acted" in scene.refusal(scene.using(BOLT, 4))


def test_a_spell_at_a_sleeper_starts_a_fight(rules):
    scene = Arena("@...s", rules, BOLT)
    assert of(scene.do(scene.using(BOLT, 5)), e.FightBegan)


@pytest.mark.parametrize(
    ("scores", "shortfall", "struck"),
    [
        ({}, 0, False),
        ({}, 1, True),
        ({"Spellcasting": 10, "WIS": 16}, 2, False),
        ({"Constitution": 12, "INT": 18}, 1, True),
    ],
)
def test_enemy_magic_is_resisted_with_spellcasting_or_wis(rules, scores, shortfall, struck):
    scene = Arena("@.._w", rules, scores=scores)
    scene.fate.shortfall = shortfall
    assert bool(of(scene.round(), e.Harmed)) == struck


def test_a_caster_rests_for_a_round_after_each_chant(rules):
    scene = Arena("@.._w", rules)
    assert [len(of(scene.round(), e.Checked)) for _ in range(4)] == [1, 0, 1, 0]


def test_a_ward_takes_the_place_of_the_roll_to_resist(rules):
    scene = Arena("@.._h", rules, WARD)
    assert not of(scene.use(WARD), e.Checked)
    assert scene.conditions(scene.ann) == ()


def test_a_ward_absorbs_the_partys_own_blast_but_not_a_helpful_spell(rules):
    scene = Arena("@", rules, WARD, HASTE, BLAST)
    scene.use(WARD)
    scene.use(HASTE)
    assert set(scene.conditions(scene.ann)) == {"warded", "hasted"}
    scene.use(BLAST, 2)
    assert (scene.wounds(scene.ann), scene.conditions(scene.ann)) == (0, ())


@pytest.mark.parametrize(
    ("item", "tiles"),
    [("wand+madness", 6), (BOLT, 8), (BLAST, 8), ("wand+blink", 6), ("wand+snare", 5), ("wand+wall_of_ice", 8)],
)
def test_an_aim_reaches_as_far_as_described_and_no_farther(rules, item, tiles):
    for gap, reaches in (tiles, True), (tiles + 1, False):
        scene = Arena("@" + "." * (gap - 1) + (".b" if "blink" in item else "sb"), rules, item)
        assert allowed(scene, scene.using(item, 1 + gap)) == reaches


@pytest.mark.parametrize("item", ["wand+madness", BOLT, BLAST, "wand+blink"])
def test_nothing_is_aimed_through_a_wall_or_a_door_and_a_refusal_costs_nothing(rules, item):
    for between in "#+":
        scene = Arena(f"@{between}..s", rules, item, "circlet+x_ray")
        scene.use("circlet+x_ray")
        before = scene.view.leader.items
        assert "no clear line" in scene.refusal(scene.using(item, 5))
        assert (scene.view.leader.items, scene.view.turn) == (before, 0)


@pytest.mark.parametrize("at", [None, Point(1, 1), Point(-1, 1), Point(1, 5), Point(2, 0)])
def test_a_wand_must_be_aimed_at_a_real_spot(rules, at):
    scene = Arena("@", rules, BOLT)
    assert not allowed(scene, Use(scene.ann, scene.item(BOLT), at))


def test_a_spell_for_one_creature_needs_a_foe_and_does_not_find_hidden_ones(rules):
    scene = Arena("@..s", rules, "wand+madness", "potion_owl", supplies=FOOD)
    assert scene.refusal(scene.using("wand+madness", 4)) == scene.refusal(scene.using("wand+madness", 3))
    scene.use("potion_owl")
    assert "foe" in scene.refusal(scene.using("wand+madness", 3))
    assert allowed(scene, scene.using("wand+madness", 4))


def test_a_line_runs_past_its_target_through_allies_and_up_to_a_wall(rules):
    scene = Arena("@.dd#d/..d.#", rules, BOLT, heroes=2)
    scene.place(scene.ids[1], 2, 1)
    struck = {harm.who.at for harm in of(scene.do(scene.using(BOLT, 3)), e.Harmed)}
    assert struck == {Point(2, 1), Point(3, 1), Point(4, 1)}


def test_a_wall_shelters_from_a_blast(rules):
    scene = Arena("@..d#d", rules, BLAST)
    scene.use(BLAST, 4)
    assert scene.foe_wounds == [scene.per(5, 12), 0]


@pytest.mark.parametrize(("item", "caught"), [("wand+sleep", False), ("wand+web", True)])
def test_an_area_catches_allies_only_if_it_says_everyone(rules, item, caught):
    scene = Arena("@.d", rules, item, heroes=2)
    scene.place(scene.ids[1], 2, 1)
    scene.do(scene.using(item, 3))
    assert (bool(scene.conditions(scene.foe)), bool(scene.conditions(scene.ids[1]))) == (True, caught)


@pytest.mark.parametrize("mark", ["_", "%", "p", "+", "d"])
def test_a_blink_needs_somewhere_to_stand(rules, mark):
    scene = Arena(f"@..{mark}", rules, "wand+blink")
    assert "nowhere to stand" in scene.refusal(scene.using("wand+blink", 4))


@pytest.mark.parametrize("item", [BLAST, BOLT, "wand+sleep", "wand+web", "wand+madness", "wand+fear"])
@pytest.mark.parametrize("at", [Point(3, 1), Point(4, 4)])
def test_a_preview_shows_the_tiles_and_creatures_that_are_then_struck(rules, item, at):
    scene = Arena("..d.d/.@/...d/.d.d/....d", rules, item, heroes=2)
    scene.place(scene.ids[1], 3, 3)
    preview = targeting.preview(scene.session, way(scene, item), at)
    events = scene.do(preview.command)
    struck = {event.who.id for event in of(events, e.Harmed | e.ConditionChanged)}
    assert struck
    assert struck == {who.id for who, _ in preview.caught}
    assert preview.self_harm == bool(struck & set(scene.ids))
    assert set(preview.tiles) == set(of(events, e.Unleashed)[0].tiles)


def test_a_preview_does_not_show_a_foe_in_the_dark(rules):
    scene = Arena("@.......s", rules, BOLT)
    assert targeting.preview(scene.session, way(scene, BOLT), Point(3, 1)).caught == []
    scene.use(BOLT, 3)
    assert scene.foe_wounds == [scene.per(3, 5)]


def test_a_preview_does_not_show_where_unseen_walls_are(rules):
    def tiles(rows):
        scene = Arena(rows, rules, BOLT, supplies=FOOD)
        return targeting.preview(scene.session, way(scene, BOLT), Point(2, 1)).tiles

    assert tiles("@....#") == tiles("@")


def test_the_odds_in_a_spells_preview_are_exact(rules):
    scene = Arena("@..d", rules, BOLT)
    scene.wound(scene.foe, scene.per(19, 85))
    [(_, odds)] = targeting.preview(scene.session, way(scene, BOLT), Point(4, 1)).caught
    any_of_three_beats_one = 1 - sum(Fraction(low, 6) ** 3 for low in range(1, 7)) / 6
    assert odds == scene.per((any_of_three_beats_one,) * 2, (1, Fraction(3, 6)))


def test_the_odds_in_a_throws_preview_are_those_of_all_its_rolls(rules):
    def start():
        return Arena("@..m", rules, weapon="dagger")

    def kills(faces):
        scene = with_plain_dice(start(), *faces)
        scene.do(Throw(scene.ann, scene.item("dagger"), scene.foe))
        return scene.view.record.kills

    rolls = list(product(range(1, 7), range(1, 7) if rules == "pouches" else (0, 6, 12)))
    [(_, odds)] = aim_throw(start(), "dagger", 4).caught
    assert odds.kill == Fraction(sum(map(kills, rolls)), len(rolls)) == start().per(Fraction(15, 36), Fraction(10, 18))


@pytest.mark.parametrize(("item", "tiles"), [("dagger", 4), ("axe", 3), ("javelin", 6), ("potion_fire", 4)])
def test_a_throw_goes_as_far_as_described(rules, item, tiles):
    for gap, reaches in (tiles, True), (tiles + 1, False):
        scene = Arena("@" + "." * (gap - 1) + "db", rules, item)
        assert bool(aim_throw(scene, item, 1 + gap).command) == reaches
        assert allowed(scene, Throw(scene.ann, scene.item(item), scene.foe)) == reaches
        assert scene.carries(item) != reaches


def test_a_thrown_weapon_brings_its_magic_and_is_not_lost_with_a_foe_that_falls(rules):
    scene = Arena("@.d_", rules, weapon="dagger+force")
    scene.round(Throw(scene.ann, scene.item("dagger+force"), scene.foe))
    assert (scene.foe_wounds, scene.thing("item").at) == (["dead"], Point(3, 1))


def test_under_the_d18_rules_a_throw_uses_dex():
    scene = Arena("@..d", "d18", weapon="dagger", scores={"STR": 18, "DEX": 13})
    scene.round(Throw(scene.ann, scene.item("dagger"), scene.foe))
    assert scene.foe_wounds == [3 + 1]


def test_under_the_d18_rules_a_heavy_weapon_needs_str_13_even_to_throw():
    scene = Arena("@..d", "d18", "maul+returning")
    assert not allowed(scene, Throw(scene.ann, scene.item("maul+returning"), scene.foe))


def test_a_thrown_potion_shatters_on_its_target_and_is_known_from_then_on(rules):
    scene = Arena("@..d", rules, "potion_slumber", "potion_slumber", known=False)
    assert "Slumber" not in held(scene, "potion_slumber").kind.name
    scene.round(Throw(scene.ann, scene.item("potion_slumber"), scene.foe))
    assert scene.conditions(scene.foe) == ("slumbering",)
    assert [item.kind.name for item in scene.view.leader.items if item.kind.carrier] == ["Potion of Slumber"]


def test_an_unknown_potion_gives_nothing_away_before_it_is_used(rules):
    def hints(potion):
        scene = Arena("@..d", rules, potion, known=False)
        drink = targeting.preview(scene.session, way(scene, potion), Point(1, 1))
        offered = [(usable.verb, usable.refusal) for usable in targeting.usables(scene.session, scene.view.leader)]
        text = advice.describe(scene.view.rules, held(scene, potion).kind)
        return drink, aim_throw(scene, potion, 4), offered, text

    assert hints("potion_health") == hints("potion_fire") == hints("potion_speed")


@pytest.mark.parametrize("remedy", ["potion_renewal", "scroll+mending"])
def test_what_ends_poison_does_so_for_a_hero_with_no_wounds(rules, remedy):
    scene = Arena("@!", rules, remedy, **{"!": trap("gas")})
    scene.fate.shortfall = FAIL
    scene.walk("e")
    assert scene.conditions(scene.ann) == ("poisoned",)
    scene.fate.shortfall = PASS
    scene.use(remedy)
    assert scene.conditions(scene.ann) == ()


@pytest.mark.parametrize("rows", ["@/.....a", "@//.....a", "@///.....a"])
def test_a_hooked_arrow_drags_a_foe_up_close_from_any_angle(rules, rows):
    scene = Arena(rows, rules, weapon="shortbow+hook")
    dragged = of(scene.attack(), e.Moved)[0].path[-1]
    assert dragged.distance(scene.at(scene.ann)) == 1


def test_a_gale_blows_one_foe_after_another_into_a_chasm(rules):
    scene = Arena("@.dd._", rules, "wand+gust")
    scene.use("wand+gust", 3)
    assert scene.foe_wounds == ["dead", "dead"]


def test_burning_ignores_armour_only_if_it_says_so():
    scene = Arena("@A", "pouches", weapon="longsword+flame")
    [burn] = of(scene.attack(), e.Harmed)
    assert bool(burn.amount) == ("ignoring AV" in scene.world.catalogue.effects["flame"].text)


def test_a_hero_full_of_scrolls_has_no_room_for_armour(rules):
    slots = {"Constitution": 8, "CON": 8}
    scene = Arena("@$", rules, *[BLAST] * 6, supplies=LIGHT, scores=slots, **{"$": loot("chainmail")})
    [chainmail] = of(scene.walk("e"), e.NoRoom)[0].items
    assert "no room" in scene.refusal(PickUp(scene.ann, chainmail))
    scene.use(BLAST, 7)
    scene.do(PickUp(scene.ann, chainmail))
    assert held(scene, "chainmail").worn


def test_a_constitution_item_stays_on_until_the_pack_can_do_without_it(rules):
    scene = Arena("@$", rules, "belt+ox", "belt+fasting", **{"$": loot(*[BLAST] * 12)})
    scene.walk("e")
    belt = scene.item("belt+ox")
    for _ in range(scene.per(2, 3)):
        for command in Unequip(belt), Equip(scene.item("belt+fasting")):
            assert "needs its slots" in scene.refusal(command)
        scene.do(Drop(scene.item(BLAST)))
    scene.do(Unequip(belt))
    assert (scene.view.leader.slots_used, scene.view.leader.capacity) == scene.per((8, 8), (10, 10))


def test_a_constitution_item_cannot_be_dropped_from_a_full_pack(rules):
    scene = Arena("@$", rules, "belt+ox", **{"$": loot(*[BLAST] * 12)})
    scene.walk("e")
    assert "needs its slots" in scene.refusal(Drop(scene.item("belt+ox")))
