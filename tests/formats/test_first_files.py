"""Files as players have them. Every later version must open these whole, so they are never made again."""

import json
import shutil
from functools import partial

import msgspec
import pytest
from msgspec import structs

from game.dungeon.files.reading import read_level
from game.formats.settings import SETTINGS
from game.model.blueprint import Heading, Room
from game.model.commands import TakeStairs
from game.model.components import Monster, Stairs, Upgrades
from game.model.geometry import Point
from game.model.level import DoorSpot, LootSpot, MonsterSpot, NoteSpot, PropSpot, StairsSpot, TrapSpot
from game.model.terrain import Tile
from game.session import adventures
from game.session.saves import records
from game.session.saves.slots import Slot
from game.ui.kit.settings import SettingsFile
from game.ui.menus import navigation
from tests.breaking.samples import FIXTURES
from tests.levels import CATALOGUE
from tests.library import LIBRARY, level_catalogue
from tests.players import play_on
from tests.ui.driver import Driver
from tools.editor.screen import start_editor


@pytest.fixture
def install(home):
    def copy(name, place):
        (home / place).parent.mkdir(parents=True, exist_ok=True)
        return shutil.copy(FIXTURES / name, home / place)

    return copy


def lost(old, new, path=""):
    """The places in the old JSON that the new does not hold alike. It may hold more."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [place for key in old for place in lost(old[key], new.get(key), f"{path}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [place for index, part in enumerate(old) for place in lost(part, new[index], f"{path}/{index}")]
    return [path] * (old != new)


def continued(game, install, name):
    path = install(name, "saves/old/000001.save")
    assert Slot(path.parent).load(LIBRARY).damaged == []
    navigation.show_title(game.app)
    game.press("C")
    return game.app.screens[0].controller.session


def play_until(session, is_reached):
    for _ in range(400):
        if is_reached(session.view):
            return
        play_on(session)
    raise AssertionError("it never got there")


CAMPAIGNS = {
    "pouches": (
        (1, 722, 239),
        [("Emrys", 3, 3, 28), ("Merrin", 3, 3, 34), ("Maud", 4, 4, 22), ("Hrolf", 3, 3, 20)],
        ["salamander", "fire_imp"],
        {"armor": 1},
    ),
    "d18": (
        (2, 1586, 627),
        [("Alby", 32, 32, 44), ("Hilde", 16, 29, 38), ("Bree", 15, 15, 19), ("Tilly", 21, 21, 22)],
        ["ember_priest", "blast_beetle", "salamander", "fire_imp"],
        {"dodge": 2, "might": 1},
    ),
}


def test_a_late_campaign_saved_in_mid_fight(game, install, rules):
    session = continued(game, install, f"campaign-{rules}.save")
    view, (figures, heroes, monsters, upgrades) = session.view, CAMPAIGNS[rules]
    assert (view.rules.key, view.cleared, view.dungeon, view.depth) == (rules, 3, "The Ember Forge", 1)
    assert (view.seed, view.turn, view.coins) == figures
    assert [(hero.who.name, hero.who.health, hero.who.max_health, len(hero.items)) for hero in view.heroes] == heroes
    assert (view.fight.round, [hero.done for hero in view.heroes]) == (2, [True, False, False, False])
    assert [monster.kind.key for monster in view.monsters] == monsters
    assert session.world.get(view.heroes[0].who.id, Upgrades).totals == upgrades
    play_until(session, lambda now: not now.fight)
    assert session.view.record.kills > view.record.kills


def test_an_adventure_with_a_floor_ahead(game, install):
    session = continued(game, install, "adventure.save")
    view, (below,) = session.view, session.world.campaign.adventure.ahead
    assert (view.adventure, view.depth, view.turn, view.coins) == ("The Moonsilver Mine", 1, 3, 62)
    assert [hero.who.name for hero in view.heroes] == ["Aldith", "Imara", "Emrys", "Nix"]
    assert (below.heading.title, below.size, len(below.spots)) == ("The Court of King Skim", (60, 32), 116)
    world = session.world
    for monster, _ in world.each(Monster):
        world.delete(monster)
    world.place(view.leader.who.id, next(world.where(entity) for entity, way in world.each(Stairs) if way.onward))
    session.submit(TakeStairs())
    assert (session.view.depth, session.view.dungeon) == (2, "The Court of King Skim")


def test_a_record(game, install):
    path = install("record.json", "records/old.json")
    known, damaged = records.read_all()
    record = known["old"]
    assert (damaged, lost(json.loads(path.read_bytes()), structs.asdict(record))) == ([], [])
    assert (record.outcome, record.kills, record.gold, record.monsters["hydra"]) == ("won", 299, 20380, 1)
    navigation.show_title(game.app)
    game.press("O")
    assert "Victory: Alby, Hilde, Bree and Tilly" in game.words()


def test_settings_with_nothing_left_at_its_default(game, install):
    path = install("settings.json", "settings.json")
    file = SettingsFile()
    upgraded = json.loads(path.read_bytes()) | {"format": SETTINGS.current}
    assert (file.trouble, lost(upgraded, json.loads(msgspec.json.encode(file.values)))) == (None, [])
    assert (file.values.dice_speed, file.values.scale, file.values.volume) == ("fast", 80, 5)
    rebound = Driver().play(
        adventures.begin(
            LIBRARY.edition("pouches"), 1, adventures.playable_floors(FIXTURES / "below.tmx", level_catalogue())
        )
    )
    rebound.press("F2")
    assert rebound.view.turn == 1
    rebound.app.quit()


def require_the_vault(level):
    assert level.heading == Heading(
        title="Zoë’s <Vault> & Co",
        text="Read aloud.\nTwo lines.",
        note="For the GM.",
        theme="forge",
        tier=2,
        wanderers=("rat", "bat"),
        next="below.tmx",
        extras=(("mood", "grim"),),
    )
    assert (level.size, len(level.rooms), level.room_map[2, 2], level.room_map[20, 4]) == ((22, 9), 5, 0, 4)
    assert level.rooms[0] == Room("Hall", "It is cold.", "Nothing here.", (("music", "none"),))
    assert [Tile(tile).name for tile in (*level.terrain[7:13, 6], *level.terrain[7:9, 7])] == [
        *("WALL", "FLOOR", "CORRIDOR", "WATER", "CARPET", "DEEP_WATER", "CHASM", "LAVA")
    ]
    chest = partial(LootSpot, chest="chest", locked=True, key="iron_key", rolled="magic")
    assert set(level.spots) == {
        StairsSpot(Point(2, 2), "start"),
        StairsSpot(Point(2, 4), "up"),
        StairsSpot(Point(20, 4), "down"),
        DoorSpot(Point(6, 2)),
        DoorSpot(Point(13, 2), fastening="locked", key="brass_key", extras=(("author", "me"),)),
        DoorSpot(Point(3, 5), secret=True, well_hidden=True, fastening="stuck"),
        DoorSpot(Point(10, 5), fastening="portcullis"),
        MonsterSpot(Point(9, 2), "goblin", asleep=True, smallest_party=3, note="Snores."),
        chest(Point(16, 2), ("spear+flame", "torch", "torch"), gold=12),
        LootSpot(Point(8, 4), ("rope",), gold=3, hidden=True),
        LootSpot(Point(16, 4), ("iron_key",)),
        LootSpot(Point(4, 1), ("brass_key",)),
        PropSpot(Point(19, 2), "brazier"),
        TrapSpot(Point(10, 3), "pit", well_hidden=True),
        NoteSpot(Point(4, 4), note="A draught."),
    }


@pytest.mark.parametrize("name", ["level.tmx", "level.tmj"])
def test_a_level_that_uses_every_property(name):
    require_the_vault(read_level(FIXTURES / name, CATALOGUE))
    session = adventures.begin(
        LIBRARY.edition("d18"), 1, adventures.playable_floors(FIXTURES / name, level_catalogue())
    )
    play_until(session, lambda view: any(item.kind.key == "brass_key" for h in view.heroes for item in h.items))


def test_an_editors_draft(game, install):
    install("draft.json", "drafts/old.json")
    start_editor(game.app, None, None)
    game.press("R")
    document = game.screen.bench.document
    require_the_vault(document.blueprint)
    assert (document.path.name, document.is_saved) == ("vault.tmx", False)
    game.press("F5")
    assert game.app.screens[1].controller.view.adventure == "Zoë’s <Vault> & Co"
