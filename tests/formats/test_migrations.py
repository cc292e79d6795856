"""The machinery of migrations, tried on the files that 0.1.0 wrote."""

import dataclasses
import gzip
import json

import pytest

from game.dungeon.files import reading
from game.engine.ai import wind_ups
from game.engine.ai.behaviours.thief import ThiefState
from game.engine.ai.registry import behaviour_of
from game.formats import strict
from game.formats.drafts import DRAFT
from game.formats.levels import LEVEL
from game.formats.migration import Format, FormatError, Migration, NewerFormatError
from game.formats.records import RECORD
from game.formats.renames import Renames
from game.formats.saves import SAVE
from game.model import components
from game.model.blueprint import Blueprint
from game.model.geometry import Point
from game.session.saves import snapshot
from tests.breaking.samples import FIXTURES
from tests.formats.inventory import CONTENT
from tests.levels import CATALOGUE
from tests.library import LIBRARY

EVERY_KEY = Renames({sort: {key: f"new_{key}" for key in kinds} for sort, kinds in CONTENT.items()})
OLD_KEYS = {key for kinds in CONTENT.values() for key in kinds}
PROSE = "name", "label", "reason", "text", "room_names", "topic", "killer", "mood", "values", "numbers", "totals"


def then(format, **step):
    return dataclasses.replace(format, migrations=(*format.migrations, Migration(**step)))


def unpacked(name):
    return json.loads(gzip.decompress((FIXTURES / name).read_bytes()))


def keys_in(data):
    if isinstance(data, str):
        return set(data.split("+"))
    if isinstance(data, dict):
        return set().union(*(keys_in(value) for name, value in data.items() if name not in PROSE))
    return set().union(*map(keys_in, data)) if isinstance(data, list) else set()


def test_migrations_run_in_order_from_the_files_own_format():
    steps = tuple(Migration(lambda data, number=number: data["ran"].append(number)) for number in (2, 3, 4))
    format = Format("thing", steps)
    assert [format.upgrade({"ran": []}, version)["ran"] for version in (1, 3, 4)] == [[2, 3, 4], [4], []]
    with pytest.raises(NewerFormatError, match="newer version"):
        format.upgrade({}, 5)
    for version in 0, "1", True, None:
        with pytest.raises(FormatError, match="which format"):
            format.upgrade({}, version)
    with pytest.raises(FormatError, match="no sense"):
        format.upgrade({}, 1)


@pytest.mark.parametrize("name", sorted(path.name for path in FIXTURES.glob("*.save")))
def test_renaming_reaches_every_key_in_a_save(name):
    old = unpacked(name)
    met = len(old["delve"]["met"])
    new = then(SAVE, renames=EVERY_KEY).upgrade_json(old)
    assert keys_in(new) & OLD_KEYS == set()
    assert sum(key.startswith("new_") for key in new["statistics"]["met"]) == met
    assert not OLD_KEYS.intersection(word for deal in new["campaign"]["sold_out"] for word in deal.split())


@pytest.mark.parametrize(("format", "name"), [(DRAFT, "everything-draft.json"), (RECORD, "record.json")])
def test_renaming_reaches_every_key_in_a_draft_and_a_record(format, name):
    new = then(format, renames=EVERY_KEY).upgrade_json(json.loads((FIXTURES / name).read_bytes()))
    assert keys_in(new) & OLD_KEYS == set()
    assert "new_longsword" in keys_in(new)


def test_an_old_level_is_read_with_todays_keys(monkeypatch):
    swaps = {"item": {"rope": "pole", "iron_key": "bone_key"}, "effect": {"flame": "frost"}}
    swaps |= {"monster": {"goblin": "wolf", "rat": "boar"}, "theme": {"forge": "temple"}, "trap": {"pit": "web"}}
    monkeypatch.setattr(reading, "LEVEL", then(LEVEL, renames=Renames(swaps)))
    for name in "level.tmx", "level.tmj":
        level = reading.read_level(FIXTURES / name, CATALOGUE)
        assert (level.heading.theme, level.heading.wanderers) == ("temple", ("boar", "bat"))
        held = {item for spot in level.spots for item in (*getattr(spot, "items", ()), getattr(spot, "key", ""))}
        assert held == {"", "pole", "bone_key", "brass_key", "spear+frost", "torch"}
        assert {spot.kind for spot in level.spots if hasattr(spot, "kind")} == {"wolf", "web", "brazier"}


def test_merged_keys_keep_their_counts_and_no_item_has_an_effect_twice():
    renames = Renames({"monster": {"bat": "rat"}, "effect": {"frost": "flame"}})
    assert renames.counts("monster", {"rat": 2, "bat": 3}) == {"rat": 5}
    assert renames.key("item", "spear+flame+frost") == "spear+flame"


def test_a_component_that_is_newer_than_a_save_leaves_it_readable(monkeypatch):
    @dataclasses.dataclass
    class Tattoo:
        ink: str

    monkeypatch.setattr(components, "ALL", (*components.ALL, Tattoo))
    assert snapshot.decode((FIXTURES / "adventure.save").read_bytes(), LIBRARY).view.coins == 62


@pytest.mark.parametrize(
    "place",
    [
        (),
        ("components",),
        ("layers",),
        ("components", "Health", "1"),
        ("delve",),
        ("delve", "fight"),
        ("delve", "adventure", "ahead", 0, "spots", 5),
        ("chronicle", "log", 0),
    ],
)
def test_a_field_that_is_not_recognised_is_named_and_never_dropped(place):
    part = save = unpacked("everything-adventure-d18.save")
    for name in place:
        part = part[name]
    part["novelty"] = ""
    with pytest.raises(NewerFormatError, match="novelty"):
        snapshot.decode(gzip.compress(json.dumps(save).encode()), LIBRARY)


def test_a_field_at_its_default_is_recognised():
    blueprint = json.loads((FIXTURES / "draft.json").read_bytes())["blueprint"]
    blueprint["spots"][0]["note"] = ""
    assert strict.convert(blueprint, Blueprint).spots[0].note == ""


def test_an_old_fight_becomes_one_of_today():
    save = unpacked("everything-fight-pouches.save")
    tables = save["components"]
    assert any(budget["escapees"] for budget in tables["Budget"].values())
    ward = next(condition for condition in tables["Condition"].values() if condition["kind"] == "warded")
    helmet = next(item for item, held in tables["Carried"].items() if held == {"by": ward["on"], "worn": True})
    tables["Item"][helmet]["kind"] = "helmet_of_magic_immunity"
    SAVE.upgrade_json(save)
    assert not any(budget["escapees"] for budget in tables["Budget"].values())
    assert ward["while_worn"] == int(helmet)


def old_fight_in_which(kind, **remembered):
    """Opens a format-1 save in mid-fight, after editing one monster's Mind. Returns the world and that monster."""
    save = unpacked("everything-fight-pouches.save")
    assert save["format"] == 1
    tables = save["components"]
    monster = next(entity for entity, fields in tables["Monster"].items() if fields["kind"] == kind)
    assert remembered.keys() <= tables["Mind"][monster].keys()
    tables["Mind"][monster] |= remembered
    opened = snapshot.decode(gzip.compress(json.dumps(save).encode()), LIBRARY)
    # What was migrated must also last through a save in today's format.
    return snapshot.decode(snapshot.encode(opened), LIBRARY).world, int(monster)


def test_an_old_thief_still_has_its_coins():
    world, thief = old_fight_in_which("goblin_cutpurse", stolen=37, countdown=2)
    assert world.get(thief, ThiefState) == ThiefState(stolen=37, moves_left=2)
    behaviour_of(world, thief).on_death(world, thief)
    assert [coins.amount for _, coins in world.each(components.Coins) if coins.stolen] == [37]


def test_an_old_smasher_still_has_its_marked_ground():
    world, smasher = old_fight_in_which("forge_colossus", marked=[10, 4], cooling_off=True)
    winding = world.get(smasher, components.WindingUp)
    assert (winding.kind, winding.aim, winding.rounds_left) == ("hammerfall", Point(10, 4), 1)
    assert not wind_ups.is_broken(world, smasher)


def test_every_old_monster_gets_the_state_of_its_own_behaviour():
    world, _ = old_fight_in_which("rat")
    for monster, identity in world.each(components.Monster):
        state = behaviour_of(world, monster).state
        assert not state or world.has(monster, state), identity.kind
