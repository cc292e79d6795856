import pytest

from game.model import events as e
from game.model.commands import Attack, Drop, Equip, Give, Throw, Unequip
from game.model.geometry import Point
from tests.content.arena import FAIL, FOOD, FRAIL, HIT, Arena
from tests.content.bouts import defence
from tests.content.scenarios import allowed
from tests.library import shipped_catalogue
from tests.scenes import loot, of

ICE, RING, X_RAY = "wand_of_wall_of_ice", "ring_of_open_door", "scroll_of_x_ray_vision"
BLAST, HELM, BELT = "scroll_of_explosion", "helmet_of_magic_immunity", "belt_of_health"
AXE, BOW = "axe_of_levitation", "bow_of_piercing"
HALL = "////@////"
NAMES = (
    "Amulet of Strength, Ring of Detect Monster, Helmet, Chainmail, Leather Armor of Speed, Belt of Health, "
    "Wand of Wall of Ice, Ring of Open Door, Scroll of X-Ray Vision, Scroll of Explosion, Helmet of Magic Immunity, "
    "Thieves' Tools, Alchemist's Tools, First Aid Kit, Rations, Torch, Rope, 10 ft. Pole, Ladder, Potion of Health, "
    "Bag, Longsword, Dagger, Spear, Holy Hammer, Axe of Levitation, Bow of Piercing, Excalibur, Iron Ingot, Soul Gem, "
    "Violet Rosemary"
)


def ice(scene):
    return {thing.at for thing in scene.view.things if thing.name == "wall of ice"}


def test_every_item_in_the_book_exists_under_its_own_name(rules):
    assert set(NAMES.split(", ")) <= {kind.heading for kind in shipped_catalogue(rules).items.values()}


@pytest.mark.parametrize(
    ("weapon", "rows", "damage_dice", "d18_damage_on_fours"),
    [
        ("longsword", "@d", 2, 4),
        ("dagger", "@d", 1, 3),
        ("spear", "@.d", 2, 4),
        ("holy_hammer", "@d", 2, 4),
        ("holy_hammer", "@u", 4, 8),
        (AXE, "@d", 2, 4),
        (BOW, "@...d", 3, 5),
        ("excalibur", "@d", 4, 6),
    ],
)
def test_weapons_deal_their_published_damage(rules, weapon, rows, damage_dice, d18_damage_on_fours):
    scene = Arena(rows, rules, weapon=weapon)
    assert scene.strike() == scene.per(damage_dice, d18_damage_on_fours)


@pytest.mark.parametrize(
    ("item", "armor_value", "armor_class"),
    [("helmet", 2, 10), ("chainmail", 3, 13), (HELM, 2, 10), ("leather_armor_of_speed", 2, 11)],
)
def test_armour_turns_blows(rules, item, armor_value, armor_class):
    scene = Arena("@d", rules, item)
    assert defence(scene) == scene.per(armor_value, armor_class - 9)


@pytest.mark.parametrize(("shortfall", "opens"), [(1, True), (2, False)])
def test_the_amulet_of_strength_is_worth_one_point_at_a_stuck_door(rules, shortfall, opens):
    scene = Arena("@J", rules, "amulet_of_strength")
    scene.fate.shortfall = shortfall
    scene.work("force")
    assert scene.thing("door").open == opens


def test_the_ring_of_detect_monster_trembles_only_while_monsters_are_near(rules):
    scene = Arena("@.#........s", rules, "ring_of_detect_monster")
    assert not scene.view.trembling
    assert of(scene.walk("e"), e.Trembled)
    assert (scene.view.trembling, scene.view.monsters) == (True, ())
    scene.walk("w")
    assert not scene.view.trembling


def test_leather_armor_of_speed_allows_a_long_move_and_an_attack_in_one_round(rules):
    scene = Arena("d....@", rules, "leather_armor_of_speed")
    scene.walk("eeee" + "w" * 8)
    assert of(scene.do(Attack(scene.ann, scene.foe)), e.Attacked)[0].attacker.hero


def test_the_belt_of_health_adds_two_hit_dice_to_the_defence():
    scene = Arena("@d", "pouches", BELT, scores=FRAIL)
    assert len(of(scene.round(), e.Attacked)[0].roll.handfuls[1].dice) == 5


def test_the_belt_of_health_cannot_come_off_a_hero_who_lives_by_it(rules):
    scene = Arena("@", rules, BELT, "belt+fasting", scores=FRAIL, heroes=2)
    scene.wound(scene.ann, scene.view.leader.who.max_health - 1)
    belt = scene.item(BELT)
    for command in Unequip(belt), Drop(belt), Give(belt, scene.ids[1]), Equip(scene.item("belt+fasting")):
        assert "too badly hurt" in scene.refusal(command)
    assert scene.view.leader.who.health == 1


def test_taking_the_belt_of_health_off_and_on_heals_nothing(rules):
    scene = Arena("@", rules, BELT, scores=FRAIL)
    scene.wound(scene.ann, 2)
    scene.do(Unequip(scene.item(BELT)))
    assert scene.view.leader.who.health == scene.per(1, 4)
    scene.do(Equip(scene.item(BELT)))
    assert scene.view.leader.who.health == scene.per(3, 9)


@pytest.mark.parametrize(("at", "columns", "rows"), [((5, 5), (4, 6), (3, 7)), ((3, 8), (1, 5), (7, 9))])
def test_the_wall_of_ice_is_five_tiles_by_three_and_faces_its_maker(rules, at, columns, rows):
    scene = Arena(HALL, rules, ICE)
    scene.use(ICE, *at)
    expected = {Point(x, y) for x in range(columns[0], columns[1] + 1) for y in range(rows[0], rows[1] + 1)}
    assert ice(scene) == expected


def test_the_wall_of_ice_bars_the_way_until_the_next_turn_ends(rules):
    scene = Arena("@", rules, ICE)
    scene.use(ICE, 3)
    scene.wait()
    assert "wall of ice" in scene.refusal(scene.step("e"))
    scene.wait()
    scene.walk("eeee")
    assert not ice(scene)


def test_the_wall_of_ice_buries_nobody(rules):
    scene = Arena("/@..d/", rules, ICE)
    scene.use(ICE, 4, 2)
    assert len(ice(scene)) == 8
    assert scene.at(scene.foe) not in ice(scene)


def test_the_wall_of_ice_stops_arrows(rules):
    scene = Arena("@.....a", rules, ICE)
    assert not of(scene.use(ICE, 4), e.Attacked)


@pytest.mark.parametrize("mark", "+LJ")
def test_the_ring_opens_a_shut_door_from_afar_locked_or_not(rules, mark):
    scene = Arena(f"@....{mark}", rules, RING)
    scene.use(RING, 6)
    assert (scene.thing("door").open, scene.at(scene.ann).x, scene.view.turn) == (True, 1, 0)
    assert "shut door" in scene.refusal(scene.using(RING, 6))


def test_the_ring_cannot_tell_a_secret_door_from_a_wall(rules):
    wall, secret = (Arena(f"@..{mark}", rules, RING) for mark in "#S")
    assert secret.refusal(secret.using(RING, 4)) == wall.refusal(wall.using(RING, 4))


@pytest.mark.parametrize(("between", "seen"), [("+", True), ("L", True), ("#", True), ("##", False), ("+##", False)])
def test_x_ray_vision_passes_doors_and_walls_one_tile_thick(rules, between, seen):
    scene = Arena(f"@{between}..s", rules, X_RAY)
    assert not scene.view.monsters
    scene.use(X_RAY)
    assert bool(scene.view.monsters) == seen


def test_x_ray_vision_ends_after_ten_minutes(rules):
    scene = Arena("@#..s", rules, X_RAY)
    scene.use(X_RAY)
    assert scene.view.monsters
    scene.wait()
    assert not scene.view.monsters


def test_what_is_seen_through_a_wall_cannot_be_shot_or_blasted(rules):
    scene = Arena("@#..s", rules, X_RAY, BLAST, weapon="shortbow")
    scene.use(X_RAY)
    assert "reach" in scene.refusal(Attack(scene.ann, scene.foe))
    assert "no clear line" in scene.refusal(scene.using(BLAST, 5))


def test_an_explosion_rolls_five_dice_on_everyone_in_it_and_ignores_armour(rules):
    scene = Arena("@.Ad..d", rules, BLAST, "chainmail")
    scene.use(BLAST, 3)
    blast = scene.per(5, 12)
    assert (scene.wounds(scene.ann), scene.foe_wounds, scene.carries(BLAST)) == (blast, [blast, blast, 0], False)


def test_the_helmet_absorbs_one_spell_for_each_activation(rules):
    scene = Arena("@.._w", rules, HELM)
    scene.fate.shortfall = FAIL

    def bolt_strikes(command=None):
        return bool(of(scene.round(command) + scene.round(), e.Harmed))

    ward = scene.using(HELM)
    assert [bolt_strikes(), bolt_strikes(ward), bolt_strikes(), bolt_strikes(ward)] == [True, False, True, False]


def test_the_helmets_ward_stops_no_blow_and_is_not_spent_by_one(rules):
    scene = Arena("@d", rules, HELM)
    scene.fate.theirs = HIT
    assert scene.suffered(scene.use(HELM))
    assert "warded" in scene.conditions(scene.ann)


def test_a_potion_of_health_restores_two_hit_dice_and_never_more_than_were_lost(rules):
    scene = Arena("@", rules, "potion_health", "potion_health")
    scene.wound(scene.ann, scene.per(3, 9))
    scene.use("potion_health")
    assert scene.wounds(scene.ann) == 1
    scene.use("potion_health")
    assert (scene.wounds(scene.ann), scene.carries("potion_health")) == (0, False)


def test_a_bag_takes_a_slot_and_adds_four(rules):
    def lifted(*items):
        scene = Arena("@$", rules, *items, supplies=FOOD, **{"$": loot(*[BLAST] * 15)})
        scene.walk("e")
        return sum(item.kind.key == BLAST for item in scene.view.leader.items)

    assert lifted("bag") - lifted() == 3


@pytest.mark.parametrize(("weapon", "flies"), [("dagger", True), ("longsword", False)])
def test_a_dagger_can_be_thrown(rules, weapon, flies):
    scene = Arena("@..d", rules, weapon=weapon)
    assert allowed(scene, Throw(scene.ann, scene.item(weapon), scene.foe)) == flies


@pytest.mark.parametrize(("rows", "reaches"), [("@.d", True), ("@..d", False)])
def test_a_spear_reaches_two_tiles_past_an_ally(rules, rows, reaches):
    scene = Arena(rows, rules, weapon="spear", heroes=2)
    scene.place(scene.ids[1], 2, 1)
    assert allowed(scene, Attack(scene.ann, scene.foe)) == reaches


def test_whoever_the_axe_hits_floats_for_a_round_and_is_then_immune_for_one(rules):
    scene = Arena("@d", rules, weapon=AXE)
    scene.fate.theirs = HIT
    assert [bool(scene.suffered(scene.attack())) for _ in range(4)] == [False, True, False, True]


def test_a_floating_foe_cannot_move_but_can_still_shoot(rules):
    for mark, shoots in ("d", False), ("a", True):
        scene = Arena(f"@..{mark}", rules, weapon=AXE)
        events = scene.round(Throw(scene.ann, scene.item(AXE), scene.foe))
        assert (scene.at(scene.foe).x, len(of(events, e.Attacked))) == (4, 1 + shoots)


def test_a_miss_with_the_axe_lifts_nobody(rules):
    scene = Arena("@d", rules, weapon=AXE)
    scene.fate.ours, scene.fate.theirs = 0, HIT
    assert scene.suffered(scene.attack())


def test_the_bow_pierces_three_times_a_day_and_otherwise_hits_only_its_target(rules):
    scene = Arena("@_ddd", rules, weapon=BOW)
    arrow = scene.per(3, 5)
    for _ in range(3):
        scene.use(BOW, 3)
    assert scene.foe_wounds == [3 * arrow] * 3
    assert "spent" in scene.refusal(scene.using(BOW, 3))
    scene.attack()
    assert scene.foe_wounds == [4 * arrow, 3 * arrow, 3 * arrow]


def test_a_piercing_arrow_passes_allies_and_stops_at_a_wall(rules):
    scene = Arena("@._d#d", rules, weapon=BOW, heroes=2)
    scene.place(scene.ids[1], 2, 1)
    scene.use(BOW, 4)
    assert (scene.wounds(scene.ids[1]), scene.foe_wounds) == (0, [scene.per(3, 5), 0])


@pytest.mark.parametrize(("mark", "under_pouches", "under_d18"), [("E", 4, 6), ("A", 2, 0)])
def test_excalibur_ignores_the_armour_of_evil_creatures_only(rules, mark, under_pouches, under_d18):
    scene = Arena(f"@{mark}", rules, weapon="excalibur")
    scene.fate.ours = 1
    assert scene.strike() == scene.per(under_pouches, under_d18)
