"""Says where the heroes would stand if the leader stepped into a guarded room."""

from game.engine.core.creatures import party_traits
from game.engine.core.rehearsal import rehearsal
from game.engine.map.marching import march
from game.engine.party_orders.formation import plan_routes
from game.model.components import Guard
from game.model.geometry import Point
from game.model.terrain import firm_ground, is_step
from game.model.traits import Trait
from game.session.session import Session


def places_on_entering(session: Session) -> dict[int, Point]:
    """Maps each hero to their place as the fight begins. It is empty unless one step would rouse guards in sight."""
    view = session.view
    if view.fight or view.town or view.ending or Trait.HELD in party_traits(session.world):
        return {}
    leader_at = view.leader.who.at
    for step in sorted(leader_at.neighbours(), key=leader_at.distance_squared):
        if is_step(view.chart.terrain, leader_at, step) and (guards := _guards_beyond(session, step)):
            return _places_after(session, step, guards)
    return {}


def _guards_beyond(session: Session, step: Point) -> list[Point]:
    """Returns the tiles of the guards in sight whose room this step would enter."""
    view = session.view
    room = int(view.chart.room_map[step])
    if room == view.room or view.monster_at(step) or session.world.floor.solid[step]:
        return []
    tiles = []
    for monster in view.monsters:
        guard = session.world.find(monster.who.id, Guard)
        if guard and guard.room == room and monster.is_at_rest and not monster.kind.nature.inert:
            tiles.append(monster.who.at)
    return tiles if tiles and firm_ground(view.chart.terrain)[step] else []


def _places_after(session: Session, step: Point, guards: list[Point]) -> dict[int, Point]:
    world = session.world
    heroes = [hero.who.id for hero in session.view.heroes]
    with rehearsal(world):
        march(world, step)
        routes = plan_routes(world, guards)
        return {hero: routes[hero][-1] if routes.get(hero) else world.where(hero) for hero in heroes}
