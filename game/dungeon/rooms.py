"""The kinds of room, each of which furnishes itself."""

from collections.abc import Callable
from typing import NamedTuple

from game.dungeon import shapes
from game.dungeon.site import Site
from game.model.geometry import Point
from game.model.terrain import Tile


class RoomKind(NamedTuple):
    name: str
    shapes: tuple[shapes.Shape, ...]
    furnish: Callable[[Site], None]
    symmetric: bool = False
    """Needs an odd width, so that it has a middle."""
    chest: str = "chest"


def _colonnade(site: Site, kinds: tuple[str, ...]) -> None:
    x = site.top_left.x + 1 + (site.bottom_right.x - site.top_left.x > 7)
    for y in range(site.bottom_right.y - 1, site.top_left.y, -2 if len(site.tiles) < 50 else -3):
        for at in Point(x, y), site.mirrored(Point(x, y)):
            site.put(site.rng.choice(kinds), at)


def _entrance(site: Site) -> None:
    site.hang("sconce", 2)
    site.hang("banner", 2)
    site.scatter("statue", 1, site.below_north_wall())
    site.scatter("pillar_broken urn", 2, site.along_walls())
    site.flood(1.5)
    site.scatter("mushrooms", 1, site.along_walls())
    site.scatter("rubble moss", 4)


def _chapel(site: Site) -> None:
    head = Point(site.middle.x, site.top_left.y)
    site.put("altar", head)
    site.put_pair("brazier", head.plus(Point(-1, 0)))
    _colonnade(site, ("pillar",))
    site.hang("banner", 2)
    for at in site.tiles:
        if at.x == head.x and at.y > head.y:
            site.level.terrain[at] = Tile.CARPET
    site.scatter("candles", 2, site.along_walls())


def _hall(site: Site) -> None:
    _colonnade(site, ("pillar", "pillar", "pillar", "pillar_broken"))
    site.hang("sconce", 1)
    site.hang("banner", 2)
    site.scatter("rubble bones", 3)


def _tomb(site: Site) -> None:
    site.scatter("statue", 2, site.below_north_wall())
    site.scatter("urn candles", 4, site.along_walls())
    site.scatter("cobweb", 1, site.tiles[:1])
    site.scatter("rubble", 2)


def _graves(site: Site) -> None:
    _colonnade(site, ("gravestone",))
    site.scatter("gravestone", 2, site.below_north_wall())
    site.scatter("moss bones", 5)
    site.scatter("candles", 1)


def _store(site: Site) -> None:
    site.scatter("barrel crate barrel", 7, site.along_walls())
    site.scatter("straw", 4)


def _cistern(site: Site) -> None:
    site.sink(Tile.DEEP_WATER)
    site.flood(2.9)
    site.flood(1.5)
    site.scatter("mushrooms", 3)
    site.scatter("moss", 4)


def _ossuary(site: Site) -> None:
    site.scatter("cobweb", 1, site.tiles[:1])
    site.scatter("urn", 3, site.along_walls())
    site.scatter("bones", 9)


def _library(site: Site) -> None:
    site.scatter("bookshelf", 6, sorted(site.below_north_wall()))
    site.put("table", site.middle)
    site.put("candles", site.middle.plus(Point(1, 0)))
    site.scatter("rubble", 2)


def _guardroom(site: Site) -> None:
    site.put("brazier", site.middle)
    site.scatter("weapon_rack", 2, site.below_north_wall())
    site.scatter("table barrel", 2, site.along_walls())
    site.scatter("straw", 3)


def _well(site: Site) -> None:
    site.put("fountain", site.middle)
    site.flood(1.5)
    site.scatter("moss", 5)
    site.scatter("statue", 1, site.below_north_wall())


def _gaol(site: Site) -> None:
    site.hang("chains", 3)
    site.scatter("cage", 3, site.along_walls())
    site.scatter("straw bones", 5)


def _grotto(site: Site) -> None:
    site.flood(2.0)
    site.scatter("mushrooms", 5, site.along_walls())
    site.scatter("moss rubble", 6)


def _broken(site: Site) -> None:
    site.brink = site.sink(Tile.CHASM)
    site.hang("sconce", 1)
    site.scatter("pillar_broken", 2, site.along_walls())
    site.scatter("rubble", 6)


def _moonlit(site: Site) -> None:
    site.put("moon_shaft", site.middle)
    site.scatter("statue pillar_broken", 2, site.along_walls())
    site.scatter("moss", 8)


def _landing(site: Site) -> None:
    site.put_pair("brazier", site.middle.plus(Point(-2, 0)))
    site.scatter("candles", 2, sorted(site.free_tiles(), key=site.level.exit.distance_squared))
    site.hang("banner", 2)
    site.scatter("statue", 2, site.along_walls())
    site.scatter("bones", 3)


def _vault(site: Site) -> None:
    site.scatter("candles", 2, site.along_walls())
    site.scatter("urn statue", 3, site.along_walls())


ENTRANCE = RoomKind("entry hall", (shapes.apse, shapes.cross), _entrance, symmetric=True)
EXIT = RoomKind("stair hall", (shapes.cross, shapes.rotunda, shapes.apse), _landing, symmetric=True)
VAULT = RoomKind("hidden vault", (shapes.rotunda, shapes.cross), _vault)
OTHERS = (
    RoomKind("vaulted chapel", (shapes.apse,), _chapel, symmetric=True),
    RoomKind("pillared hall", (shapes.box,), _hall, symmetric=True),
    RoomKind("family tomb", (shapes.cross, shapes.apse), _tomb, chest="sarcophagus"),
    RoomKind("knight’s tomb", (shapes.rotunda, shapes.box), _tomb, chest="sarcophagus"),
    RoomKind("burial gallery", (shapes.box,), _graves, symmetric=True, chest="sarcophagus"),
    RoomKind("storeroom", (shapes.box, shapes.ell), _store),
    RoomKind("flooded cistern", (shapes.box, shapes.rotunda), _cistern),
    RoomKind("ossuary", (shapes.cross, shapes.ell), _ossuary),
    RoomKind("mouldering library", (shapes.box, shapes.ell), _library),
    RoomKind("guardroom", (shapes.box, shapes.ell), _guardroom),
    RoomKind("fountain court", (shapes.rotunda,), _well, symmetric=True),
    RoomKind("old gaol", (shapes.ell, shapes.box), _gaol),
    RoomKind("fungal grotto", (shapes.rotunda, shapes.ell), _grotto),
    RoomKind("broken hall", (shapes.box, shapes.rotunda), _broken, symmetric=True),
    RoomKind("sunken gallery", (shapes.box,), _broken),
    RoomKind("moonlit court", (shapes.rotunda, shapes.cross), _moonlit, symmetric=True),
    RoomKind("moonlit cloister", (shapes.box,), _moonlit),
)
