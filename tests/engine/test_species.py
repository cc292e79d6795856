"""Sight, darkness, languages and experience, in play."""

from functools import partial

import pytest

from game.engine.combat import attacks
from game.model import events as e
from game.model.commands import Attack, Search, ToggleTorch, Work
from game.model.components import Monster, Scores
from game.model.level import PropSpot
from game.model.terrain import Tile
from game.session.queries import advice
from tests.luck import ADVANTAGE, DISADVANTAGE, FAIL, KILL, PASS, ailments, chance, save
from tests.scenes import HEROES_FIRST, TOUGH, Scene, door, edition_where, loot, monster, of, trap

SPECIES = {"human": 0, "elf": 1, "dwarf": 2, "halfling": 3}
MOON = partial(PropSpot, kind="moon_shaft")
HALL = "###############\n#@...........>#\n###############"
GLADE = "###############\n#@.m.........>#\n###############"
MEETING = "##########\n#@...g..>#\n#....G...#\n##########"


def unlit(species, picture, **options):
    scene = Scene(picture, "d18", supplies=(), scores={"species": SPECIES[species]}, m=MOON, **options)
    assert scene.view.rules.creation.kin(scene.view.leader.fighter.scores) == species
    return scene


def teach(scene, hero, **scores):
    scene.world.add(hero, Scores(scene.world.get(hero, Scores).values | scores))
    scene.place(hero, *scene.at(hero))


def seen_ahead(scene):
    return [x - 1 for x in range(2, 14) if scene.view.chart.visible[x, 1]]


@pytest.mark.parametrize(("species", "seen"), [("human", []), ("halfling", []), ("elf", []), ("dwarf", [1, 2])])
def test_in_total_darkness_only_a_dwarf_sees_and_only_two_tiles(species, seen):
    assert seen_ahead(unlit(species, HALL)) == seen


def test_without_light_a_hero_feels_the_adjacent_terrain_and_sees_only_what_is_lit(rules):
    scene = Scene("##############\n#@i........b>#\n##############", rules, supplies=(), i=loot("helmet"))
    terrain = scene.view.chart.terrain
    assert (terrain[2, 1], terrain[3, 1], seen_ahead(scene)[0]) == (Tile.FLOOR, Tile.UNKNOWN, 6)
    assert "item" not in {thing.role for thing in scene.view.things}


@pytest.mark.parametrize(("species", "seen"), [("human", 0), ("halfling", 0), ("dwarf", 2), ("elf", 7)])
def test_moonlit_tiles_are_dark_to_all_but_an_elf(species, seen):
    assert seen_ahead(unlit(species, GLADE)) == list(range(1, seen + 1))


@pytest.mark.parametrize(
    ("species", "picture", "spotted"),
    [
        ("elf", "#@......mZ>#", True),
        ("human", "#@......mZ>#", False),
        ("elf", "#@.....+mZ>#", False),
        ("dwarf", "#@.z......>#", True),
        ("dwarf", "#@..Z.....>#", False),
    ],
)
def test_monsters_are_spotted_by_the_same_sight(species, picture, spotted):
    assert bool(unlit(species, f"{'#' * 12}\n{picture}\n{'#' * 12}").view.monsters) == spotted


def test_only_an_elf_can_search_by_moonlight():
    assert "too dark" in unlit("human", GLADE).refusal(Search())
    assert "too dark" in unlit("elf", HALL).refusal(Search())
    assert of(unlit("elf", GLADE).do(Search()), e.Searched)


@pytest.mark.parametrize(
    ("species", "shaft", "edge"),
    [("human", "m", DISADVANTAGE), ("elf", "m", 0), ("elf", ".", DISADVANTAGE), ("dwarf", ".", 0)],
)
def test_whoever_cannot_see_has_disadvantage(species, shaft, edge):
    scene = unlit(species, f"######\n#{shaft}@x>#\n######", x=door("stuck"))
    assert scene.offer("force").chance == save(edge=edge)


@pytest.mark.parametrize(
    ("fastening", "gear", "lit", "edge"),
    [
        ("stuck", (), True, 0),
        ("stuck", (), False, DISADVANTAGE),
        ("stuck", ("crowbar",), False, 0),
        ("locked", (), False, DISADVANTAGE),
        ("locked", ("crowbar",), False, 0),
        ("stuck", ("crowbar", "ring+fortune"), True, ADVANTAGE),
        ("stuck", ("crowbar", "ring+fortune"), False, 0),
    ],
)
def test_advantages_and_disadvantages_cancel_and_do_not_stack(rules, fastening, gear, lit, edge):
    scene = Scene("#####\n#@x>#\n#####", rules, gear=gear, x=door(fastening))
    if not lit:
        scene.do(ToggleTorch())
    assert scene.offer("force").chance == chance(rules, 8, edge)


def inscription(kind, rules="d18", **options):
    picture = "###########\n#@t.,.!.S>#\n#...#######\n###########"
    supplies = "torch", "potion_fire"
    return Scene(picture, rules, supplies=supplies, known=False, t=loot(chest=kind), **{"!": trap("pit")}, **options)


def is_revealed(scene, secret):
    names = [thing.name for thing in scene.view.things] + [item.kind.name for item in scene.view.leader.items]
    return secret in names


@pytest.mark.parametrize(
    ("kind", "language", "secret"),
    [
        ("tablet_imperial", "Old Imperial", "secret door"),
        ("tablet_dwarvish", "Dwarvish", "pit"),
        ("tablet_elvish", "Elvish", "Potion of Fire"),
    ],
)
def test_an_inscription_gives_up_its_secret_to_any_hero_who_reads_its_language(kind, language, secret):
    scene = inscription(kind, heroes=2)
    assert language in scene.refusal(scene.offer("use").command)
    teach(scene, scene.ids[1], **{language: 1})
    assert not is_revealed(scene, secret)
    scene.work("use")
    assert is_revealed(scene, secret)


@pytest.mark.parametrize(("intelligence", "reads"), [(5, False), (6, True)])
def test_an_unlettered_hero_cannot_read_even_their_own_language(intelligence, reads):
    scene = inscription("tablet_dwarvish", scores={"Dwarvish": 1, "INT": intelligence})
    assert (scene.offer("use").lacks is None) == reads


def test_under_scrolls_and_pouches_anyone_reads_an_inscription_and_nobody_parleys():
    scene = inscription("tablet_dwarvish", "pouches")
    scene.work("use")
    assert is_revealed(scene, "pit")
    assert meeting("acolyte", "acolyte", "pouches", dice=HEROES_FIRST).offer("parley") is None


def meeting(first, second, rules="d18", scores=(), **options):
    return Scene(MEETING, rules, g=monster(first), G=monster(second), scores=TOUGH | dict(scores), **options)


def monsters(scene):
    return [state.kind for _, state in scene.world.each(Monster)]


def test_a_parley_in_a_shared_language_is_a_charisma_save_that_ends_the_fight():
    scene = meeting("goblin", "goblin_lookout", scores={"Goblin": 1, "CHA": 16})
    assert scene.offer("parley").chance == save(2)
    scene.work("parley", *PASS["d18"])
    assert (monsters(scene), scene.view.fight, scene.view.record.kills) == ([], None, 0)


def test_a_parley_moves_only_those_that_speak_the_language():
    scene = meeting("goblin", "acolyte", scores={"Goblin": 1})
    scene.load(*PASS["d18"])
    scene.do(Work(scene.ann, "parley", scene.foe))
    assert monsters(scene) == ["acolyte"]
    assert not scene.view.leader.has_action


def test_a_failed_parley_cannot_be_tried_again_on_any_of_the_band():
    scene = meeting("goblin", "goblin", scores={"Goblin": 1}, heroes=2)
    scene.work("parley", *FAIL["d18"])
    for goblin, _ in scene.world.each(Monster):
        assert "will not listen" in scene.refusal(Work(scene.ids[1], "parley", goblin))


def test_a_parley_needs_the_monster_within_earshot():
    scene = Scene(f"{'#' * 15}\n#@.........gb>#\n{'#' * 15}", "d18", g=monster("acolyte"))
    assert "within 40 feet" in scene.refusal(scene.offer("parley").command)


def test_bloodshed_gives_disadvantage_to_parley():
    scene = meeting("acolyte", "acolyte")
    scene.wound(scene.foe, 1)
    assert scene.offer("parley").chance == save(edge=DISADVANTAGE)


@pytest.mark.parametrize(
    ("kind", "reason"),
    [("goblin", "does not speak Goblin"), ("skeleton", "no such job"), ("wight", "will not bargain")],
)
def test_there_is_no_parley_without_the_language_with_the_mute_or_with_the_master(kind, reason):
    scene = meeting(kind, "rat", scores={"Old Imperial": 1})
    assert reason in scene.refusal(Work(scene.ann, "parley", scene.foe))


@pytest.mark.parametrize(("wisdom", "hexed"), [(12, {"hexed"}), (13, set())])
def test_wisdom_tips_a_save_against_a_monsters_spell(wisdom, hexed):
    edition = edition_where("d18", "goblin_hexer", spell="hex", wind_ups=("chant",))
    picture = "########\n#@...h>#\n########"
    scene = Scene(picture, "d18", edition=edition, scores={"WIS": wisdom}, h=monster("goblin_hexer"))
    scene.load(6, 6)
    scene.end_round()
    assert ailments(scene) == hexed


def levels(scene):
    return [hero.fighter.scores["level"] for hero in scene.view.heroes]


def hoard(levelling, rules="d18", **options):
    picture = "########\n#.@ab.>#\n########"
    return Scene(picture, rules, heroes=2, levelling=levelling, a=loot(gold=199), b=loot(gold=1), **options)


def test_every_hero_gains_one_xp_for_each_coin_found_even_if_it_is_then_lost():
    scene = hoard("coin")
    scene.walk("e")
    assert ([hero.fighter.scores["xp"] for hero in scene.view.heroes], levels(scene)) == ([1990, 1990], [1, 1])
    scene.world.campaign.coins = 0
    scene.load(2, 5)
    assert len(of(scene.walk("e"), e.LevelGained)) == 2
    assert (levels(scene), [hero.who.max_health for hero in scene.view.heroes]) == ([2, 2], [8, 11])
    assert advice.searcher(scene.session)[1] == save(level=2)


def test_coins_give_no_levels_by_milestone():
    scene = hoard("milestone")
    scene.walk("ee")
    assert (scene.view.coins, levels(scene)) == (2000, [1, 1])


def test_scrolls_and_pouches_has_no_levels():
    scene = Scene("#####\n#@a>#\n#####", a=loot(gold=50_000))
    before = scene.view.leader.fighter.scores
    assert not of(scene.walk("e"), e.LevelGained)
    assert scene.view.leader.fighter.scores == before


@pytest.mark.parametrize(
    ("levelling", "kind", "level"), [("milestone", "wight", 2), ("milestone", "ghoul", 1), ("coin", "wight", 1)]
)
def test_by_milestone_the_living_gain_a_level_for_defeating_the_master(levelling, kind, level):
    scene = Scene("#######\n#..@w>#\n#######", "d18", heroes=3, levelling=levelling, w=monster(kind))
    scene.wound(scene.foe, scene.view.monsters[0].who.health - 1)
    attacks.wound(scene.world, scene.ids[2], 6)
    scene.load(*KILL["d18"])
    events = scene.do(Attack(scene.ann, scene.foe))
    assert levels(scene) == [level, level]
    assert [gained.who.id for gained in of(events, e.LevelGained)] == scene.ids[:2] * (level - 1)
