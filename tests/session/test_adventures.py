import json

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from game.cli import app as pouches
from game.model import commands as c
from game.model import events as e
from game.model.blueprint import Heading, Room
from game.model.components import Monster
from game.model.geometry import EAST
from game.session import adventures
from game.session.saves import snapshot
from tests.levels import CATALOGUE, drawn
from tests.library import LIBRARY
from tests.scenes import LoadedDice, loot, monster, of
from tools.bot.campaign import Setup, play
from tools.cli import app as tools
from tools.levels.writing import write_level

HALL = "#########\n#...#...#\n#@>.,...#\n#...#...#\n#########"


def step_east(session):
    return session.submit(c.Walk(session.view.leader.who.id, (session.view.leader.who.at.plus(EAST),)))


def test_the_floors_follow_one_another_through_a_save_and_the_last_exit_wins(rules):
    session = adventures.begin(
        LIBRARY.edition(rules),
        1,
        [drawn(HALL, Heading("Above", wanderers=())), drawn(HALL, Heading("Below", "It is cold.", theme="forge"))],
    )
    session = snapshot.decode(snapshot.encode(session), LIBRARY)
    session.world.dice = LoadedDice()
    step_east(session)
    assert of(session.submit(c.TakeStairs()), e.Recited) == [e.Recited("Below", "It is cold.")]
    assert (session.view.dungeon, session.view.theme, session.view.depth) == ("Below", "forge", 2)
    step_east(session)
    session.submit(c.TakeStairs())
    assert session.view.ending == "retired"


def test_a_monster_placed_by_hand_is_there_for_any_party_and_is_not_hardened_by_the_tier(rules):
    session = adventures.begin(
        LIBRARY.edition(rules), 1, [drawn("@...g", Heading(tier=5), g=monster("goblin", asleep=True))], size=1
    )
    assert [foe.fighter.bonuses for foe in session.view.monsters] == [()]


@pytest.mark.parametrize(("wanderers", "come"), [((), set()), (("wolf",), {"wolf"})])
def test_only_the_floors_own_wanderers_come(wanderers, come):
    session = adventures.begin(LIBRARY.edition("pouches"), 1, [drawn("@" + "." * 30, Heading(wanderers=wanderers))])
    session.world.dice = LoadedDice(1)
    session.submit(c.Wait())
    assert {foe.kind for _, foe in session.world.each(Monster)} == come


def test_a_party_fits_into_an_entrance_of_one_tile_on_the_maps_very_edge(rules):
    session = adventures.begin(LIBRARY.edition(rules), 1, [drawn("@+...>")])
    for _ in range(4):
        step_east(session)
    assert len({hero.who.at for hero in session.view.heroes}) == 4


def test_rolled_loot_follows_the_seed_and_a_d18_party_has_the_level_of_the_tier():
    level = drawn("@.$", Heading(tier=3), **{"$": loot(rolled="scroll")})
    found = [
        [t.name for t in adventures.begin(LIBRARY.edition("d18"), seed, [level]).view.things if t.role == "item"]
        for seed in (1, 1, 2, 3)
    ]
    assert found[0] == found[1]
    assert all(name.startswith("Scroll of") for (name,) in found)
    assert len(set(map(tuple, found))) > 1
    assert adventures.begin(LIBRARY.edition("d18"), 1, [level]).view.leader.fighter.scores["level"] == 3


def test_a_rooms_text_is_read_once_and_its_note_never():
    level = replace(drawn(HALL, Heading(wanderers=())), rooms=(Room(), Room("The Well", "It drips.", "A secret.")))
    session = adventures.begin(LIBRARY.edition("pouches"), 1, [level])
    for _ in range(5):
        step_east(session)
    log = [line.text for line in session.game_log.log]
    assert (log.count("It drips."), log.count("You enter The Well."), "secret" in str(log)) == (1, 1, False)


def test_the_bot_searches_for_a_way_that_is_hidden(rules):
    level = drawn("#########\n#...#...#\n#@..S..>#\n#...#...#\n#########", Heading(wanderers=()))
    assert play(Setup(LIBRARY, rules, 1, 4, True, floors=[level]), 1).outcome == "win"


def test_only_the_first_floor_of_an_adventure_is_listed_and_a_broken_file_says_why():
    write_level(adventures.user_folder() / "a.tmx", drawn(HALL, Heading("Top", next="b.tmx")), CATALOGUE)
    write_level(adventures.user_folder() / "b.tmx", drawn(HALL, Heading("Bottom")), CATALOGUE)
    (adventures.user_folder() / "c.tmx").write_text("<map")
    own = [listing for listing in adventures.listings() if not listing.shipped]
    assert [(listing.title, "cut short" in listing.trouble) for listing in own] == [("Top", False), ("c.tmx", True)]


def test_generate_writes_a_level_that_checks_and_overwrites_nothing_unless_told_to(tmp_path):
    path = tmp_path / "g.tmx"
    generate = ["generate", "--seed", "4", "--tier", "2", "-o", str(path)]
    assert CliRunner().invoke(tools, generate).exit_code == 0
    checked = CliRunner().invoke(tools, ["check", str(path), "--json"])
    report = json.loads(checked.stdout)
    assert (checked.exit_code, report["ok"], report["problems"], report["gold"]) == (
        0,
        True,
        [],
        pytest.approx(200, abs=3),
    )
    path.write_text("mine")
    assert (CliRunner().invoke(tools, generate).exit_code, path.read_text()) == (1, "mine")
    assert CliRunner().invoke(tools, [*generate, "--force"]).exit_code == 0
    assert path.read_text() != "mine"


def test_check_counts_what_a_level_holds_and_an_unplayable_one_is_refused(tmp_path):
    write_level(path := tmp_path / "a.tmx", drawn("########\n#@.S.$#>\n########", **{"$": loot(gold=9)}), CATALOGUE)
    checked = CliRunner().invoke(tools, ["check", str(path), "--json"])
    report = json.loads(checked.stdout)
    assert [report[key] for key in ("ok", "floor_tiles", "rooms", "secret_doors", "gold")] == [False, 6, 3, 1, 9]
    refused = CliRunner().invoke(pouches, ["play", "--level", str(path)])
    assert (checked.exit_code, refused.exit_code, "exit cannot be reached" in refused.stderr) == (1, 1, True)
