"""Decides what the bot does between fights."""

from game.dungeon.paths import FAR
from game.model.commands import Attack, Command, GoHome, TakeStairs, Wait
from game.model.geometry import Point
from game.session.automation import standoff
from game.session.automation.auto_explore import explore_unwarned, next_edge
from game.session.automation.travel import follow
from game.session.queries import offers
from game.session.queries.routes import Routes
from game.session.view.snapshots import ThingView, View
from tools.bot import care
from tools.bot.jobs import Handyman, ground_under_fire
from tools.bot.meetings import answer_wanderers
from tools.bot.packing import dress, make_room
from tools.bot.player import Player, Stall
from tools.bot.seeking import Seeker

MOST_RETURNS = 6
"""Coming back to one tile more often than this means that a plan is not working."""
MOST_CHANGES_OF_GEAR = 40
MOST_TRIPS_HOME = 2
MOST_ROAMS = 11
ROAM_STEPS = 60
"""The bot roams no more than this many steps at a time."""
ROAM_RADIUS = 9
"""It roams within this many tiles of the stairs."""
ROAM_STRIDE = 37
"""Stepping through a list of tiles by this prime scatters the goals, with no dice."""
LEFT_ALONE = ("shrine", "tablet")
"""The bot does not pry into a thing whose key starts with one of these."""


class Delver:
    """Explores one floor. Each of its private steps says whether it gave any command."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._session = player.session
        self._handyman = Handyman(player)
        self._seeker = Seeker(player)
        self._sorted_packs: object = None
        """The packs held this when they last needed no change."""
        self._last_at: Point | None = None
        self._changes_of_gear = 0
        self._trips_home = 0
        self._roams = 0

    def step(self) -> None:
        """Does the most pressing thing that can be done. Raises Stall if there is none."""
        player = self._player
        player.rounds = 0
        player.heading = None
        player.braves_fire = False
        did_something = (
            self._do_what_cannot_wait()
            or answer_wanderers(player)
            or self._pursue()
            or self._break_out_of_a_rut()
            or self._take_care()
            or self._sort_packs()
            or self._turn_winch()
            or self._explore()
            or self._pry()
            or self._press_on()
        )
        if not did_something:
            raise Stall("nothing to do")

    def _do_what_cannot_wait(self) -> bool:
        pressing = offers.pressing(self._session, self._player.view.leader.who.id)
        return bool(pressing) and self._player.do(pressing[0].command)

    def _pursue(self) -> bool:
        """A fight lapses when the way round to the foe leads out of sight. Turning back would only start it again."""
        player = self._player
        if not player.quarry:
            return False
        leader = player.view.leader
        route = Routes(player.view, leader).beside(player.quarry)
        if route and player.run(follow(self._session, leader.who.id, route)):
            return True
        player.quarry = None
        return False

    def _break_out_of_a_rut(self) -> bool:
        """A sleeper that bars a passage is forgotten once out of sight, and would be walked up to for ever."""
        at = self._player.view.leader.who.at
        if at == self._last_at:
            return False
        self._last_at = at
        if self._player.count_visit() <= MOST_RETURNS:
            return False
        return self._attack() or self._press_on()

    def _take_care(self) -> bool:
        player = self._player
        if not player.careful:
            return False
        return care.mend(player, self._handyman) or care.lead_with_the_fittest(player) or self._turn_back()

    def _turn_back(self) -> bool:
        view = self._player.view
        if not care.should_go_home(view) or self._trips_home >= MOST_TRIPS_HOME:
            return False
        entrance = next(thing for thing in view.things if thing.role == "entrance")
        if not self._go_to(entrance, GoHome()):
            return False
        if self._player.view.town:
            self._trips_home += 1
        return True

    def _sort_packs(self) -> bool:
        player = self._player
        packs = _contents_of_packs(player.view)
        if packs == self._sorted_packs:
            return False
        may_dress = self._changes_of_gear < MOST_CHANGES_OF_GEAR
        if (may_dress and dress(player)) or make_room(player):
            self._changes_of_gear += 1
            self._sorted_packs = None
            return True
        self._sorted_packs = packs
        return False

    def _turn_winch(self) -> bool:
        if not standoff.shooters_out_of_reach(self._session):
            return False
        return self._handyman.work_on(standoff.winches(self._player.view))

    def _explore(self) -> bool:
        return self._player.run(explore_unwarned(self._session, avoid=ground_under_fire(self._session)))

    def _pry(self) -> bool:
        """Works on sarcophagi, locks, ore, ledges and the winch, while supplies allow."""
        view = self._player.view
        if not self._player.careful or not care.is_stocked(view):
            return False
        return self._handyman.work_on(thing for thing in view.things if _is_worth_prying(thing))

    def _press_on(self) -> bool:
        """Heads for the stairs, through whatever sleeps in the way or keeps them."""
        view = self._player.view
        routes = Routes(view, view.leader)
        stairs = next((thing for thing in view.things if thing.role == "stairs"), None)
        if stairs and self._go_to(stairs, TakeStairs()):
            return True
        if self._attack():
            return True
        if way_back := offers.way_back(self._session):
            return self._player.do(way_back.command)
        if self._brave_fire():
            return True
        stairs_in_reach = stairs and routes.distances[stairs.at] < FAR
        if view.adventure and not stairs_in_reach and self._seeker.step(ground_under_fire(self._session)):
            return True
        return self._roam(routes, centre=stairs.at if stairs else routes.start)

    def _go_to(self, thing: ThingView, then: Command) -> bool:
        view = self._player.view
        if thing.at == view.leader.who.at:
            return self._player.travel([], then)
        has_an_archer = any(hero.wielded.missile for hero in view.heroes)
        if ground_under_fire(self._session)[thing.at] and not has_an_archer:
            return False
        route = Routes(view, view.leader).to(thing.at)
        return bool(route) and self._player.travel(route, then)

    def _attack(self) -> bool:
        view = self._player.view
        me = view.leader.who.id
        routes = Routes(view, view.leader)
        for foe in routes.foes:
            route = routes.into_reach(foe)
            if route is not None and self._player.run(follow(self._session, me, route, Attack(me, foe.who.id))):
                return True
        return False

    def _brave_fire(self) -> bool:
        """Explores what is left, though it lies in sight of a shooter."""
        if not standoff.shooters_out_of_reach(self._session):
            return False
        player = self._player
        leader = player.view.leader
        edge = next_edge(Routes(player.view, leader))
        if not edge:
            return False
        player.braves_fire = True
        return player.run(follow(self._session, leader.who.id, edge.route))

    def _roam(self, routes: Routes, centre: Point) -> bool:
        """In the dark, or after a chase, the master may be anywhere near the stairs."""
        self._roams += 1
        if self._roams > MOST_ROAMS:
            return False
        under_fire = ground_under_fire(self._session)
        in_range = routes.distances.between(1, ROAM_STEPS)
        spots = sorted(at for at in in_range if at.distance(centre) <= ROAM_RADIUS and not under_fire[at])
        if not spots:
            return self._player.do(Wait())
        goal = spots[(self._roams * ROAM_STRIDE) % len(spots)]
        return self._player.run(follow(self._session, routes.hero.who.id, routes.to(goal)))


def _contents_of_packs(view: View) -> object:
    """Returns a value that changes whenever the packs may need sorting again."""
    gear = [(item.id, item.worn) for hero in view.heroes for item in hero.items if not item.kind.small]
    slots_used = [hero.slots_used for hero in view.heroes]
    return gear, slots_used


def _is_worth_prying(thing: ThingView) -> bool:
    if thing.role not in ("chest", "door") or thing.open or thing.chest_kind.startswith(LEFT_ALONE):
        return False
    return thing.needs_work or thing.heavy
