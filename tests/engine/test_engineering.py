"""Building tools, and disarming, rearming and building traps."""

import pytest

from game.engine.core.creatures import conditions_on
from game.engine.exploration.spawning import spawn_monster
from game.model import events as e
from game.model.commands import Operate, Search, Work
from game.model.components import Hidden, Trap
from game.model.geometry import Point
from tests.luck import ADVANTAGE, FAIL, PASS, carried, chance
from tests.scenes import HEROES_FIRST, TOUGH, Scene, loot, of, trap

HALL = "##########\n#@!.....>#\n##########"
BARE = HALL.replace("!", ".")
SMITHY = "tinker_tools", "iron_ingot"


def workshop(rules, skill, *supplies, picture=BARE, **legend):
    scores = {"Engineering": skill, **TOUGH}
    return Scene(picture, rules, supplies=("torch",) * 3 + supplies, scores=scores, **legend)


def found_trap(rules, skill, *supplies, kind="spikes"):
    scene = workshop(rules, skill, *supplies, picture=HALL, **{"!": trap(kind)})
    scene.do(Search())
    return scene


def trapped_chest(rules, skill, tools=(), **options):
    scene = workshop(rules, skill, *tools, picture=HALL, **{"!": loot("helmet", chest="chest", **options)})
    scene.world.create(Trap("needle"), Hidden(), at=Point(2, 1))
    return scene


def lure(scene, kind):
    """A monster comes down the hall at the party."""
    scene.load(*HEROES_FIRST * (scene.session.rules_name == "pouches"))
    scene.place(spawn_monster(scene.world, kind, Point(5, 1)), 5, 1)


@pytest.mark.parametrize(
    ("tool", "count", "materials"),
    [
        ("rope", 1, ("cloth", "cloth")),
        ("pole", 1, ("timber",)),
        ("ladder", 1, ("timber", "timber")),
        ("torch", 3, ("timber", "cloth")),
        ("thieves_tools", 1, ("iron_ingot",)),
        ("crowbar", 1, ("iron_ingot",)),
    ],
)
def test_a_tool_is_built_from_materials_in_a_turn(rules, tool, count, materials):
    scene = workshop(rules, 8, "tinker_tools", *materials)
    before = carried(scene)
    assert scene.offer(f"make {tool}").chance == chance(rules, 8, ADVANTAGE)
    scene.work(f"make {tool}", *PASS[rules])
    assert (carried(scene) - before, sorted((before - carried(scene)).elements())) == ({tool: count}, sorted(materials))
    assert scene.view.turn == 1


def test_a_failure_to_build_costs_only_the_turn(rules):
    scene = workshop(rules, 8, "timber")
    before = carried(scene)
    assert scene.offer("make pole").chance == chance(rules, 8)
    scene.work("make pole", *FAIL[rules])
    assert (carried(scene), scene.view.turn) == (before, 1)


@pytest.mark.parametrize(
    ("tool", "supplies", "lacking"), [("ladder", ("timber",), "timber"), ("crowbar", ("iron_ingot",), "tinker's tools")]
)
def test_building_needs_all_its_materials_and_iron_needs_tools(rules, tool, supplies, lacking):
    scene = workshop(rules, 10, *supplies)
    assert lacking in scene.refusal(scene.offer(f"make {tool}").command)


def test_a_tool_that_fits_in_no_pack_is_left_on_the_floor(rules):
    scene = Scene(
        BARE,
        rules,
        gear=("longsword", "helmet"),
        supplies=("torch", "timber"),
        scores={"Engineering": 8, "Constitution": 3, "CON": 3},
    )
    scene.work("make pole", *PASS[rules])
    assert (carried(scene)["pole"], scene.thing("item").name) == (0, "10 ft. pole")


@pytest.mark.parametrize(("tools", "edge"), [((), 0), (("thieves_tools",), ADVANTAGE), (("tinker_tools",), ADVANTAGE)])
def test_a_disarmed_trap_can_be_walked_over(rules, tools, edge):
    scene = found_trap(rules, 7, *tools)
    assert scene.offer("disarm").chance == chance(rules, 7, edge)
    scene.work("disarm", *PASS[rules])
    assert (scene.thing("trap").state, scene.view.turn) == ("harmless", 2)
    assert not of(scene.walk("ee"), e.TrapSprung)


def test_a_slip_springs_the_trap_on_the_engineer_as_was_foretold(rules):
    scene = found_trap(rules, 10)
    assert "Failure springs it on Ann" in scene.offer("disarm").plan.note
    (harmed,) = of(scene.work("disarm", *FAIL[rules], *FAIL[rules]), e.Harmed)
    assert harmed.who.id == scene.ann


def test_a_trap_must_be_found_and_within_reach_to_be_disarmed(rules):
    scene = workshop(rules, 10, picture="#######\n#@.!.>#\n#######", **{"!": trap("spikes")})
    disarm = Work(scene.ann, "disarm", scene.world.each(Trap)[0][0])
    assert scene.refusal(disarm) == scene.refusal(Work(scene.ann, "disarm", 9999))
    scene.do(Search())
    assert "reach" in scene.refusal(disarm)


@pytest.mark.parametrize(("rules", "skill", "springs"), [("pouches", 3, True), ("pouches", 4, False), ("d18", 0, True)])
def test_engineering_four_disables_a_chests_trap_with_no_roll(rules, skill, springs):
    scene = trapped_chest(rules, skill)
    events = scene.do(Operate(scene.ann, scene.thing("chest").id))
    assert (bool(of(events, e.TrapSprung)), bool(of(events, e.Checked))) == (springs, springs)
    assert carried(scene)["helmet"] == 1


@pytest.mark.parametrize(("rules", "skill", "rolls"), [("pouches", 3, 1), ("pouches", 4, 0), ("d18", 0, 1)])
def test_a_chests_trap_that_a_search_found_can_be_disarmed_first(rules, skill, rolls):
    scene = trapped_chest(rules, skill, tools=("thieves_tools",))
    scene.do(Search())
    assert len(of(scene.work("disarm", *PASS[rules] * rolls), e.Checked)) == rolls
    assert not of(scene.do(Operate(scene.ann, scene.thing("chest").id)), e.TrapSprung)


def test_picking_a_lock_does_not_lift_a_lid_that_is_known_to_be_trapped(rules):
    scene = trapped_chest(rules, 0, tools=("thieves_tools",), locked=True)
    scene.do(Search())
    assert not of(scene.work("pick", *PASS[rules]), e.TrapSprung)
    assert "Springs the needle trap" in scene.offer("use").plan.note


@pytest.mark.parametrize(("rules", "skill", "rolls"), [("pouches", 5, 1), ("pouches", 6, 0), ("d18", 0, 1)])
def test_engineering_six_rearms_a_simple_trap_with_no_roll(rules, skill, rolls):
    scene = found_trap(rules, skill)
    scene.work("disarm", *PASS[rules])
    assert len(of(scene.work("rearm", *PASS[rules] * rolls), e.Checked)) == rolls
    assert scene.thing("trap").state == "yours"


@pytest.mark.parametrize("kind", ["pit", "gas", "hex", "rockfall"])
def test_only_a_simple_trap_can_be_rearmed(kind):
    scene = found_trap("pouches", 10, kind=kind)
    scene.work("disarm", *PASS["pouches"])
    assert scene.offer("rearm") is None


def test_a_rearmed_trap_spares_heroes_and_catches_a_monster_once(rules):
    scene = found_trap(rules, 6, kind="web")
    scene.work("disarm", *PASS[rules])
    scene.work("rearm", *PASS[rules] * (rules == "d18"))
    assert not of(scene.walk("ew"), e.TrapSprung)
    lure(scene, "skeleton")
    events = scene.end_round()
    assert ([sprung.who.id for sprung in of(events, e.TrapSprung)], of(events, e.Attacked)) == ([scene.foe], [])
    assert [kind.key for kind in conditions_on(scene.world, scene.foe).values()] == ["webbed"]
    assert scene.thing("trap").state == "harmless"


def built_trap(rules):
    scene = workshop(rules, 10, *SMITHY)
    scene.walk("ee")
    scene.work("build trap", *PASS[rules])
    scene.walk("ww")
    return scene


def test_a_built_trap_costs_an_ingot_and_a_turn_then_wounds_and_holds_a_monster(rules):
    scene = built_trap(rules)
    assert (carried(scene)["iron_ingot"], carried(scene)["tinker_tools"], scene.view.turn) == (0, 1, 1)
    lure(scene, "ghoul")
    scene.load(*{"pouches": (6, 1, 1, 2, 2, 2), "d18": (1,)}[rules])
    (harmed,) = of(scene.end_round(), e.Harmed)
    assert harmed.who.id == scene.foe and harmed.amount > 0
    scene.end_round()
    assert scene.at(scene.foe) == (3, 1)


def test_a_monster_that_flies_passes_over_a_built_trap(rules):
    scene = built_trap(rules)
    lure(scene, "bat")
    events = scene.end_round() + scene.end_round()
    assert of(events, e.Attacked) and not of(events, e.TrapSprung)


@pytest.mark.parametrize(
    ("skill", "supplies", "reason"),
    [(9, SMITHY, "Engineering 10"), (10, SMITHY[1:], "tinker's tools"), (10, SMITHY[:1], "iron ingot")],
)
def test_building_a_trap_needs_engineering_ten_the_tools_and_iron(skill, supplies, reason):
    scene = workshop("pouches", skill, *supplies)
    scene.walk("e")
    assert reason in scene.refusal(scene.offer("build trap").command)


def test_a_trap_is_not_built_on_stairs_or_on_another_trap(rules):
    scene = workshop(rules, 10, *SMITHY, "iron_ingot")
    assert "bare" in scene.refusal(scene.offer("build trap").command)
    scene.walk("e")
    scene.work("build trap", *PASS[rules])
    assert "bare" in scene.refusal(scene.offer("build trap").command)
