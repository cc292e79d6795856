import codecs
import dataclasses
import json
import shutil
from collections import Counter
from importlib.resources import files

import pytest

from game.content.effects import EFFECTS
from game.content.errors import ContentError
from game.content.loading import load_catalogue
from game.dungeon.sketch import sketch
from game.model.items import POTION_COLOURS
from game.session.queries import advice
from game.session.session import Session, rolled_party
from tests.library import LIBRARY, RULE_SETS, shipped_catalogue


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(files("game.assets") / "data", tmp_path / "data")


@pytest.mark.parametrize(
    ("name", "old", "new", "clues"),
    [
        ("monsters.toml", "hit_dice = ", "hit_dice = -", ["monsters.toml", "[rat]", "hit_dice"]),
        ("monsters.toml", 'temper = "raiser"', 'temper = "gaurd"', ["[wight]", "temper", "gaurd"]),
        ("items.toml", '["dressing"]', '["drssing"]', ["items.toml", "[bandage]", "effects", "dressing"]),
        ("items.toml", 'base = "belt"', 'base = "blet"', ["items.toml", "[belt_of_health]", "base", "'belt'"]),
        ("items.toml", '["holy"]', '["piercing"]', ["[holy_hammer]", "effects", "does not fit"]),
        ("items.toml", "slots_added = 4", "slots = 4", ["items.toml", "[bag]", "slots"]),
        ("traps.toml", 'condition = "webbed"', 'condition = "web"', ["traps.toml", "[web]", "condition"]),
        ("traps.toml", "harm = 3", 'harm = "3"', ["traps.toml", "[jaws]", "harm"]),
        ("recipes.toml", "cloth = 2", "clth = 2", ["recipes.toml", "[rope]", "takes", "clth"]),
        ("conditions.toml", '"x-ray"', '"xray"', ["conditions.toml", "[x_ray]", "traits"]),
        ("chests.toml", '"Dwarvish"', '"Dwarfish"', ["chests.toml", "[tablet_dwarvish]", "language"]),
        ("themes.toml", '"ghoul"', '"goul"', ["themes.toml", "goul"]),
        ("themes.toml", '"jailer"', '"jailor"', ["themes.toml", "residents", "'jailer'"]),
        ("fights.toml", '["brute", 1]', '["brut", 1]', ["fights.toml", "cast", "'brute'"]),
        ("fights.toml", 'aim = "jailer"', 'aim = "rat"', ["[free_the_captive], aim", "no part"]),
        ("posts.toml", "[celebrant]", "[celebrent]", ["posts.toml", "'celebrant'"]),
        ("posts.toml", '"captive"', '"captiv"', ["posts.toml, [jailer], brings"]),
        ("scenery.toml", '"oil"', '"oyl"', ["scenery.toml, [halls], spill"]),
        ("battlegrounds.toml", "#..+++..#", "#..+.+..#", ["battlegrounds.toml", "two + in a row"]),
        ("battlegrounds.toml", "#..+++..#", "#..+++..", ["battlegrounds.toml", "rectangle"]),
        ("battlegrounds.toml", "#..+++..#", "#..+++..Q", ["battlegrounds.toml", "'Q'"]),
        ("battlegrounds.toml", "\n.........", "\n_________", ["battlegrounds.toml", "cannot be walked to"]),
        ("props.toml", "[altar]", "[altar", ["props.toml", "line"]),
        ("monsters.toml", 'minion = "skeleton"', "", ["monsters.toml", "[wight]", "minion", "a raiser needs one"]),
        ("monsters.toml", 'd18 = { hit_points = 2, weapon = "unarmed", might = 1 }', "", ["[rat], d18", "table"]),
        ("items.toml", 'd18 = { weapon = "one-handed" }', "", ["items.toml", "d18: this table is missing"]),
        ("items.toml", "pouches = { damage_dice = 2 }", "", ["items.toml", "pouches: this table is missing"]),
        ("conditions.toml", "d18 = { might = 3 }", "", ["conditions.toml, [mighty], d18", "missing"]),
        ("monsters.toml", "[rat]", '[rat]\nsprite = "ratt"', ["monsters.toml, [rat], sprite", "'ratt'", "'rat'"]),
        ("monsters.toml", "[rat]", '[rat]\nsprite = ""', ["monsters.toml, [rat], sprite"]),
        ("monsters.toml", '"arrow"', '"arow"', ["monsters.toml", "missile", "'arow'"]),
        ("props.toml", "[altar]", '[altar]\nsprite = "alter"', ["props.toml, [altar], sprite", "'alter'"]),
        ("chests.toml", "[chest]", '[chest]\nsprite = "rat"', ["chests.toml, [chest], sprite", "'rat_open'"]),
        ("traps.toml", "[jaws]", '[jaws]\nsprite = "rat"', ["traps.toml, [jaws], sprite", "'rat_spent'"]),
        ("items.toml", "[longsword]", '[longsword]\nsprite = "rat"', ["[longsword], sprite", "'held_rat'"]),
        ("small_parties.toml", 'rules = "d18"', 'rules = "d81"', ["small_parties.toml", "rules", "'d81'"]),
    ],
)
def test_a_mistake_is_reported_with_its_place(data, name, old, new, clues):
    (data / name).write_text((data / name).read_text().replace(old, new))
    with pytest.raises(ContentError) as caught:
        load_catalogue(data, RULE_SETS["pouches"])
    assert [clue for clue in clues if clue not in str(caught.value)] == []


@pytest.mark.parametrize(
    ("forms", "clue"),
    [
        ({"pouches": {"armor": 1}}, "d18: this table is missing"),
        ({"pouches": {"armour": 1}, "d18": {}}, "armour"),
        ({"pouches": {}, "d18": {}, "d20": {}}, "no rule set is named 'd20'"),
    ],
)
def test_a_mistake_in_an_effects_numbers_names_the_effect(monkeypatch, forms, clue):
    monkeypatch.setitem(EFFECTS, "ox", dataclasses.replace(EFFECTS["ox"], forms=forms))
    with pytest.raises(ContentError, match=f"effects, 'ox', forms.*{clue}"):
        load_catalogue(files("game.assets") / "data", RULE_SETS["pouches"])


def test_files_saved_on_windows_read_the_same(data):
    for path in data.rglob("*.toml"):
        path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    assert load_catalogue(data, RULE_SETS["d18"]) == shipped_catalogue("d18")


def test_published_items_have_their_published_numbers():
    items = shipped_catalogue("pouches").items
    assert [items[key].numbers["damage_dice"] for key in ("longsword", "dagger", "spear")] == [2, 1, 2]
    assert [items[key].numbers["armor"] for key in ("helmet", "chainmail")] == [1, 2]


def test_everything_has_a_sprite_and_every_item_a_description(rules):
    catalogue = shipped_catalogue(rules)
    wanted = {kind.sprite for kind in catalogue.items.values() if kind.carrier != "potion"}
    wanted |= {
        kind.sprite for kinds in (catalogue.monsters, catalogue.props, catalogue.chests) for kind in kinds.values()
    }
    wanted |= set(catalogue.looks)
    wanted |= {kind.held_sprite for kind in catalogue.items.values() if kind.place in ("hand", "off hand")}
    wanted |= {f"potion_{colour}" for colour in POTION_COLOURS} | {
        f"cond_{key}" for key in catalogue.conditions if key != "hardened"
    }
    wanted |= {
        f"{kind.sprite}{state}"
        for kind in catalogue.traps.values()
        for state in ("", "_spent" * (not (kind.plain and kind.lasting)))
    }
    wanted |= {f"{kind.sprite}_open" for kind in catalogue.chests.values()} | {
        effect.missile for effect in EFFECTS.values() if effect.missile
    }
    assert wanted - set(json.loads((files("game.assets") / "atlas.json").read_text())) == set()
    assert all(advice.describe(RULE_SETS[rules], kind) for kind in catalogue.items.values() if not kind.needs_magic)


def test_every_monster_can_be_met():
    catalogue = shipped_catalogue("pouches")
    groups = [group for theme in catalogue.themes.values() for group in (*theme.encounters, theme.keeper)]
    residents = {kind for theme in catalogue.themes.values() for floor in theme.residents for kind in floor}
    assert residents | {kind for group in groups for kind, _ in group.monsters} == set(catalogue.monsters)


BARE_ROOM = "#####\n#...#\n#.@.#\n#...#\n#####"


def test_a_rolled_party_loses_none_of_its_kit(rules):
    for seed in range(25):
        view = Session.begin(LIBRARY.edition(rules), seed, level=sketch(BARE_ROOM, {})).view
        owned = Counter(item.kind.key for hero in view.heroes for item in hero.items)
        assert owned == Counter(
            key for r in rolled_party(LIBRARY.edition(rules), seed) for key in (*r.gear, *r.supplies)
        )
        assert all(hero.slots_used <= hero.capacity and hero.wielded.weapon.numbers for hero in view.heroes)


def test_a_pouches_party_starts_with_50_gp():
    assert Session.begin(LIBRARY.edition("pouches"), 3).view.coins == 50
