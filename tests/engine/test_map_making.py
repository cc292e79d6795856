"""What everyone remembers, and what each threshold of Map Making adds."""

import pytest

from game.model import events as e
from game.model.commands import Search
from game.model.terrain import Tile
from tests.luck import PASS
from tests.scenes import HEROES_FIRST, Scene, loot, of, trap

HALLS = """
    ####################
    #@.,...............#
    ####...........!.h.#
    ####..............>#
    ################W###
    ################,###
    ####################
"""


def mapper(skill, picture=HALLS, **options):
    legend = {"!": trap("spikes"), "h": loot("helmet", hidden=True)}
    return Scene(picture, scores={"Map Making": skill}, **legend, **options)


def sizes_told(events):
    return [told.text for told in of(events, e.Message) if "feet" in told.text]


def answer(scene, job):
    events = scene.work(job)
    assert (of(events, e.Checked), of(events, e.WanderersRolled)) == ([], [])
    return of(events, e.Message)[0].text


def test_everyone_remembers_the_tiles_they_saw_and_no_others(rules):
    scene = Scene(HALLS.replace("!.h", "..."), rules)
    scene.walk("eeeeeewwwwww")
    chart = scene.view.chart
    assert (chart.visible[12, 3], chart.terrain[12, 3], chart.terrain[18, 3]) == (False, Tile.FLOOR, Tile.UNKNOWN)


@pytest.mark.parametrize(("skill", "told"), [(3, []), (4, ["Ann maps it: 75 by 15 feet."])])
def test_map_making_four_is_told_each_rooms_size_once(skill, told):
    scene = mapper(skill)
    assert ("Ann maps it: 10 by 5 feet." in scene.log) == bool(told)
    assert sizes_told(scene.walk("eee")) == told
    assert sizes_told(scene.walk("wwweee")) == []


@pytest.mark.parametrize(("skill", "far_wall"), [(3, Tile.UNKNOWN), (4, Tile.WALL)])
def test_map_making_four_draws_the_whole_outline_on_first_entry(skill, far_wall):
    scene = mapper(skill)
    scene.walk("ee")
    assert scene.view.chart.terrain[19, 2] == Tile.UNKNOWN
    scene.walk("e")
    terrain = scene.view.chart.terrain
    assert {*terrain[19, :5], *terrain[13:, 0], *terrain[13:, 4]} == {far_wall}


def test_an_outline_gives_away_nothing_hidden():
    scene = mapper(10)
    scene.walk("eee")
    assert {thing.role for thing in scene.view.things} == {"entrance", "stairs"}
    assert (scene.view.chart.terrain[16, 4], scene.view.chart.terrain[16, 5]) == (Tile.WALL, Tile.UNKNOWN)


@pytest.mark.parametrize(("skill", "kept"), [(5, []), (6, ["10 by 5 feet", "75 by 15 feet"])])
def test_map_making_six_keeps_the_sizes_of_visited_rooms(skill, kept):
    scene = mapper(skill)
    assert list(scene.view.room_sizes.values()) == kept[:1]
    scene.walk("eee")
    assert list(scene.view.room_sizes.values()) == kept


def test_map_making_six_may_ask_the_size_at_any_time_even_in_a_fight():
    scene = mapper(6, "######\n#@.k>#\n#....#\n######", dice=HEROES_FIRST)
    assert ["20 by 10 feet" in answer(scene, "measure") for _ in range(2)] == [True, True]
    assert scene.view.fight and scene.view.leader.has_action


def test_map_making_ten_is_told_whether_the_room_still_hides_a_way_out():
    scene = mapper(10)
    assert "Yes" in answer(scene, "check map")
    scene.walk("eee")
    assert "No:" in answer(scene, "check map")
    assert scene.view.chart.terrain[16, 4] == Tile.WALL
    scene.load(*PASS["pouches"])
    scene.do(Search())
    assert "Yes" in answer(scene, "check map")


def test_hidden_loot_and_traps_do_not_make_a_map_wrong():
    assert "Yes" in answer(mapper(10, "#######\n#@.!h>#\n#######"), "check map")


@pytest.mark.parametrize(("job", "least"), [("measure", 6), ("check map", 10)])
def test_each_question_needs_its_threshold_and_a_room(job, least):
    novice, master = mapper(least - 1), mapper(least)
    assert f"Map Making {least}" in novice.refusal(novice.offer(job).command)
    master.walk("ee")
    assert "room" in master.refusal(master.offer(job).command)


def test_the_d18_rules_have_no_map_making():
    scene = Scene("#####\n#@.>#\n#####", "d18")
    assert (scene.offer("measure"), scene.offer("check map"), scene.view.room_sizes) == (None, None, {})


@pytest.mark.parametrize(("skill", "door", "warned"), [(10, "W", True), (9, "W", False), (10, "#", False)])
def test_map_making_10_tells_of_a_hidden_way_on_entering_its_room(skill, door, warned):
    events = mapper(skill, HALLS.replace("W", door)).walk("eee")
    assert any("hides a way out" in told.text for told in of(events, e.Message)) == warned
