"""A folder outside the package adds entries, which then play like any other."""

import re

import pytest

from game.content.errors import ContentError
from game.content.library import Library
from game.model.commands import Attack
from game.model.components import Monster
from game.model.events import Attacked
from game.model.geometry import Point
from game.model.level import LootSpot, MonsterSpot, PropSpot, TrapSpot
from game.session.saves import snapshot
from game.ui.kit import sprites
from game.ui.kit.app import App
from tests.library import LIBRARY
from tests.scenes import TOUGH, Scene, loot, monster, of, trap
from tools.levels.sprite_names import spot_sprite

CELLAR_RAT = """
[cellar_rat]
name = "cellar rat"
sprite = "rat"
text = "Fat on stolen cheese."
weapon = "bite"
temper = "hunter"
pouches = { hit_dice = 2, damage_dice = 1 }
d18 = { hit_points = 5, weapon = "light" }
"""
OTHERS = {
    "props.toml": '[idol]\nname = "idol"\nsprite = "pillar"',
    "chests.toml": '[coffer]\nname = "coffer"\nsprite = "chest"',
    "traps.toml": '[gin]\nname = "gin"\ntext = "It bites."\nsprite = "trap_jaws"\nplain = true',
    "items.toml": '[sabre]\nname = "sabre"\nbase = "longsword"\nsprite = "longsword"',
}
DUEL = """
#####
#@r.#
#####
"""


def library_with(folder, files):
    for name, text in files.items():
        (folder / name).write_text(text)
    return Library(extra_folders=[folder])


@pytest.fixture
def library(tmp_path):
    return library_with(tmp_path, {"monsters.toml": CELLAR_RAT, **OTHERS})


def duel(library, rules):
    return Scene(DUEL, rules, edition=library.edition(rules), scores=TOUGH, gear=("sabre",), r=monster("cellar_rat"))


def test_a_new_monster_can_be_fought(library, rules):
    scene = duel(library, rules)
    blows = []
    for _ in range(30):
        if scene.view.monsters:
            blows += of(scene.do(Attack(scene.ann, scene.foe)), Attacked)
        if scene.view.fight:
            blows += of(scene.end_round(), Attacked)
    assert not scene.world.each(Monster)
    assert {blow.target.sprite for blow in blows if blow.attacker.hero} == {"rat"}
    assert scene.world.statistics.met["cellar_rat"] == 1


def test_a_new_monster_is_drawn_with_the_sprite_that_it_names(library, game, monkeypatch):
    drawn = set()
    real_figure = sprites.figure

    def figure(layers, **pose):
        drawn.update(layer.partition(".")[0] for layer in layers)
        return real_figure(layers, **pose)

    monkeypatch.setattr(sprites, "figure", figure)
    sprites.posed.cache_clear()
    game.app = App(library)
    game.play(duel(library, "pouches").session)
    assert {"rat", "held_longsword"} <= drawn
    assert not game.app.has_failed


def test_a_new_monster_is_saved_and_loaded(library, rules):
    save = snapshot.encode(duel(library, rules).session)
    (seen,) = snapshot.decode(save, library).view.monsters
    assert (seen.kind.key, seen.who.sprite) == ("cellar_rat", "rat")
    with pytest.raises(ValueError, match="unknown kind"):
        snapshot.decode(save, LIBRARY)


def test_new_furniture_is_shown_with_the_sprites_that_it_names(library):
    idol = lambda at: PropSpot(at, "idol")  # noqa: E731
    room = "######\n#@.ct#\n#...i#\n######"
    scene = Scene(room, edition=library.edition("pouches"), c=loot(chest="coffer"), t=trap("gin"), i=idol)
    assert {"chest", "trap_jaws", "pillar"} <= {thing.sprite for thing in scene.view.things}
    at = Point(1, 1)
    spots = MonsterSpot(at, "cellar_rat"), PropSpot(at, "idol"), LootSpot(at, chest="coffer"), TrapSpot(at, "gin")
    assert [spot_sprite(spot, library.level_catalogue) for spot in spots] == ["rat", "pillar", "chest", "trap_jaws"]


def test_an_entry_with_a_shipped_key_replaces_the_shipped_one(tmp_path):
    library = library_with(tmp_path, {"monsters.toml": CELLAR_RAT.replace("[cellar_rat]", "[rat]")})
    assert library.level_catalogue.monsters["rat"].name == "cellar rat"
    assert LIBRARY.level_catalogue.monsters["rat"].name == "giant rat"


@pytest.mark.parametrize(
    ("old", "new", "clue"),
    [
        ('sprite = "rat"', 'sprite = "ratt"', "[cellar_rat], sprite: no sprite is named 'ratt' (did you mean 'rat'?)"),
        ('sprite = "rat"', "", "[cellar_rat], sprite: no sprite is named 'cellar_rat'"),
        ('"hunter"', '"raiser"', "[cellar_rat], minion"),
        ('"hunter"', '"hunter"\non_hit = "venim"', "[cellar_rat], on_hit"),
        ("hit_dice = 2", "hit_dice = 0", "[cellar_rat], pouches"),
        ("d18 =", "#", "[cellar_rat], d18"),
        ("[cellar_rat]", "[cellar_rat", "line 2"),
    ],
)
def test_a_mistake_names_the_folders_own_file(tmp_path, old, new, clue):
    library = library_with(tmp_path, {"monsters.toml": CELLAR_RAT.replace(old, new)})
    with pytest.raises(ContentError, match=re.escape(clue)) as caught:
        library.edition("pouches")
    assert str(caught.value).startswith(str(tmp_path / "monsters.toml"))


def test_a_folder_that_is_not_there_is_named(tmp_path):
    with pytest.raises(ContentError, match="absent: there is no such folder"):
        Library(extra_folders=[tmp_path / "absent"]).edition("pouches")


@pytest.mark.parametrize(
    ("file", "entry", "mistake"),
    [
        ("items.toml", 'move = "juggle"', "move: "),
        ("moves.toml", 'text = "."\nicon = "net"\nmethod = "net"', "condition: "),
        ("moves.toml", 'text = "."\nicon = "net"\nmethod = "scatter"\nverb = "spills"', "surface: "),
        (
            "moves.toml",
            'text = "."\nicon = "net"\nmethod = "scatter"\nverb = "spills"\nsurface = "pillar"',
            "surface: ",
        ),
    ],
)
def test_a_mistake_in_a_move_is_named(tmp_path, file, entry, mistake):
    with pytest.raises(ContentError, match=mistake):
        library_with(tmp_path, {file: f'[odd]\nname = "odd"\n{entry}'}).edition("pouches")
