"""Unknown potions, identifying and brewing."""

import pytest

from game.engine.core.state import Campaign
from game.engine.items import identification
from game.model import events as e
from game.model.commands import Drop, Equip, Give, Operate, PickUp, Throw, Use, Work
from game.model.components import Item
from game.session.queries import offers, targeting
from game.session.session import empty_world
from tests.library import LIBRARY
from tests.luck import ADVANTAGE, FAIL, PASS, carried, chance, under
from tests.scenes import HEROES_FIRST, Scene, loot, of

CELL = "#####\n#@.>#\n#...#\n#####"
ITEMS = empty_world(LIBRARY.default, Campaign(0, 1)).catalogue.items
POTIONS = [key for key, kind in ITEMS.items() if kind.carrier == "potion"]


def lab(rules, *supplies, alchemy=0, picture=CELL, **options):
    return Scene(picture, rules, supplies=("torch", *supplies), scores={"Alchemy": alchemy}, known=False, **options)


def potion_names(scene):
    return [item.kind.name for hero in scene.view.heroes for item in hero.items if item.kind.carrier == "potion"]


def test_each_potion_has_a_colour_of_its_own_drawn_afresh_for_each_campaign():
    worlds = [empty_world(LIBRARY.default, Campaign(seed, 1)) for seed in (1, 1, 2, 3, 4)]
    colours = [tuple(identification.colour_of(world, potion) for potion in POTIONS) for world in worlds]
    assert {len(set(campaign)) for campaign in colours} == {len(POTIONS)}
    assert colours[0] == colours[1] and len(set(colours)) == 4


def all_that_is_shown(rules, potion):
    """From finding a potion to failing to identify it, with its colour blanked out."""
    picture = "######\n#@!.>#\n#.c..#\n######"
    scene = lab(rules, picture=picture, heroes=2, c=loot(potion, chest="chest"), **{"!": loot(potion)})
    shown = [scene.view.things, scene.walk("e"), scene.do(Operate(scene.ann, scene.thing("chest").id))]
    bottle = scene.world.each(Item)[-1][0]
    holder = next(hero for hero in scene.view.heroes if bottle in [item.id for item in hero.items])
    shown += [scene.session.submit(command) for command in (Equip(bottle), Throw(holder.who.id, bottle, scene.ann))]
    shown += [scene.session.submit(Give(bottle, hero)) for hero in scene.ids]
    shown += [scene.do(Drop(bottle)), scene.view.things, scene.do(PickUp(scene.ann, bottle))]
    shown += [
        (o.plan.label, o.plan.icon, o.plan.note, o.chance, o.lacks) for o in offers.at_hand(scene.session, scene.ann)
    ]
    shown += [(way.item, way.aim, way.refusal) for way in targeting.usables(scene.session, scene.view.leader)]
    shown += [scene.work("identify", *FAIL[rules]), [hero.items for hero in scene.view.heroes], scene.log]
    colour = identification.colour_of(scene.world, potion)
    text = repr(shown).replace(f"an {colour}", f"a {colour}")
    for marked in f"{colour} potion", f"potion_{colour}", f"{colour}?":
        text = text.replace(marked, "bottle")
    return text


def test_only_its_colour_tells_one_unknown_potion_from_another(rules):
    first, *others = (all_that_is_shown(rules, potion) for potion in POTIONS)
    assert "bottle" in first
    assert [potion for potion, shown in zip(POTIONS[1:], others, strict=True) if shown != first] == []


def test_drinking_one_names_every_potion_of_its_colour_and_no_other(rules):
    scene = lab(rules, "potion_might", "potion_might", "potion_owl")
    might, _, owl = potion_names(scene)
    scene.do(Use(scene.ann, scene.item("potion_might")))
    assert potion_names(scene) == ["Potion of Might", owl]
    assert f"The {might} is a Potion of Might." in scene.log


def test_an_unknown_potion_is_drunk_even_in_vain_since_a_refusal_would_name_it(rules):
    scene = lab(rules, "potion_health", "potion_health")
    scene.do(Use(scene.ann, scene.item("potion_health")))
    assert "not hurt" in scene.refusal(Use(scene.ann, scene.item("potion_health")))


@pytest.mark.parametrize(("alchemy", "named"), [(3, False), (4, True), (10, True)])
def test_alchemy_four_knows_healing_potions_on_sight_and_no_others(alchemy, named):
    scene = lab("pouches", "potion_might", alchemy=alchemy, picture="#####\n#@h>#\n#####", h=loot("potion_health"))
    assert (scene.thing("item").name == "Potion of Health") == named
    assert "Might" not in potion_names(scene)[0]


@pytest.mark.parametrize("succeeds", [True, False])
def test_identifying_takes_a_turn_and_a_roll_and_keeps_the_potion(rules, succeeds):
    scene = lab(rules, "potion_fire", alchemy=8)
    (checked,) = of(scene.work("identify", *(PASS if succeeds else FAIL)[rules]), e.Checked)
    assert (checked.success, scene.view.turn, carried(scene)["potion_fire"]) == (succeeds, 1, 1)
    assert (potion_names(scene) == ["Potion of Fire"]) == succeeds
    assert (scene.offer("identify") is None) == succeeds


@pytest.mark.parametrize(
    ("alchemy", "tools", "edge"), [(9, 0, 0), (9, 1, ADVANTAGE), (10, 0, ADVANTAGE), (10, 1, ADVANTAGE)]
)
def test_alchemy_ten_or_the_tools_give_advantage_to_identify_but_not_twice(alchemy, tools, edge):
    scene = lab("pouches", "potion_fire", *["alchemist_tools"] * tools, alchemy=alchemy)
    assert scene.offer("identify").chance == under(alchemy, edge)


def test_alchemy_ten_gives_no_advantage_to_brew():
    scene = Scene(CELL, supplies=("torch", "glowcap"), scores={"Alchemy": 10})
    assert scene.offer("make potion_owl").chance == under(10)


def test_alchemy_six_brews_a_healing_potion_with_no_roll():
    scene = lab("pouches", "violet_rosemary", alchemy=6)
    assert scene.offer("make potion_health").chance is None
    assert not of(scene.work("make potion_health"), e.Checked)
    assert (potion_names(scene), carried(scene)["violet_rosemary"], scene.view.turn) == (["Potion of Health"], 0, 1)


@pytest.mark.parametrize(("dice", "potions"), [(PASS, 1), (FAIL, 0)])
def test_a_lesser_alchemist_rolls_and_a_failure_spoils_the_herb(rules, dice, potions):
    scene = lab(rules, "violet_rosemary", "violet_rosemary", "alchemist_tools", alchemy=5)
    assert scene.offer("make potion_health").chance == chance(rules, 5, ADVANTAGE)
    scene.work("make potion_health", *dice[rules])
    assert (potion_names(scene), carried(scene)["violet_rosemary"]) == (["Potion of Health"] * potions, 1)


def test_brewing_needs_the_ingredients(rules):
    scene = lab(rules, alchemy=10)
    assert "violet rosemary" in scene.refusal(scene.offer("make potion_health").command)
    assert scene.view.turn == 0


def test_another_potion_can_be_brewed_only_once_it_is_known(rules):
    scene = lab(rules, "glowcap", "potion_owl", alchemy=10)
    assert scene.offer("make potion_owl") is None
    scene.refusal(Work(scene.ann, "make potion_owl"))
    scene.do(Use(scene.ann, scene.item("potion_owl")))
    scene.work("make potion_owl", *PASS[rules])
    assert (potion_names(scene), carried(scene)["glowcap"]) == (["Potion of the Owl"], 0)


@pytest.mark.parametrize("job", ["identify", "make potion_health"])
def test_there_is_no_alchemy_in_a_fight(rules, job):
    dice = HEROES_FIRST if rules == "pouches" else ()
    scene = lab(rules, "violet_rosemary", "potion_fire", alchemy=10, picture="######\n#@.k>#\n######", dice=dice)
    assert "fight" in scene.refusal(scene.offer(job).command)
