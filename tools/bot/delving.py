"""The bot between fights."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from game.dungeon.paths import FAR
from game.engine.jobs import Offer
from game.model.commands import Attack, Command, GoHome, Lead, Operate, TakeStairs, Wait
from game.model.geometry import Mask, Point
from game.session.automation import standoff
from game.session.automation.auto_explore import explore_unwarned, next_edge
from game.session.automation.travel import follow
from game.session.queries import advice, offers
from game.session.queries.routes import Routes
from game.session.view.snapshots import ThingView
from tools.bot.packing import dress, make_room
from tools.bot.player import Player, Stall
from tools.bot.seeking import SAFE_JOBS, Seeker

FAIR_CHANCE, TRIES = Fraction(1, 3), 2
MOST_RETURNS = 6


class Delver:
    """For one floor."""

    def __init__(self, player: Player) -> None:
        self._player, self._session = player, player.session
        self._tried: Counter[object] = Counter()
        self._kit: object = None
        self._seeker = Seeker(player)
        self._at: Point | None = None

    def step(self) -> None:
        player = self._player
        player.rounds = 0
        player.heading = None
        player.braves_fire = False
        urgent = offers.pressing(self._session, player.view.leader.who.id)
        if urgent and player.do(urgent[0].command):
            return
        if self._pursue():
            return
        at, before, self._at = player.view.leader.who.at, self._at, player.view.leader.who.at
        # A sleeper that bars a passage is forgotten once out of sight, and would be walked up to for ever.
        if at != before and player.times_here("planning") > MOST_RETURNS and (self._attack() or self._press_on()):
            return
        careful = player.careful and (self._mend() or self._lead_with_the_fittest() or self._turn_back())
        if not (
            careful
            or self._sort_packs()
            or self._turn_winch()
            or player.run(explore_unwarned(self._session, self._under_fire()))
            or (player.careful and self._pry())
            or self._press_on()
        ):
            raise Stall("nothing to do")

    def _under_fire(self) -> Mask:
        """Marks the ground on which nothing can be done, since a foe that cannot be reached would start a fight."""
        return standoff.field_of_fire(self._player.view, standoff.shooters_out_of_reach(self._session))

    def _has_an_archer(self) -> bool:
        return any(hero.wielded.missile for hero in self._player.view.heroes)

    def _turn_winch(self) -> bool:
        return bool(standoff.shooters_out_of_reach(self._session)) and self._work_on(
            standoff.winches(self._player.view)
        )

    def _brave_fire(self) -> bool:
        """Explores what is left, though it lies in sight of a shooter."""
        player = self._player
        routes = Routes(player.view, player.view.leader)
        if not standoff.shooters_out_of_reach(self._session) or not (edge := next_edge(routes)):
            return False
        player.braves_fire = True
        return player.run(follow(self._session, routes.hero.who.id, edge.route))

    def _pursue(self) -> bool:
        """A fight lapses when the way round to the foe leads out of sight. Turning back would only start it again."""
        player, leader = self._player, self._player.view.leader
        route = player.quarry and Routes(player.view, leader).beside(player.quarry)
        if route and player.run(follow(self._session, leader.who.id, route)):
            return True
        player.quarry = None
        return False

    def _sort_packs(self) -> bool:
        kit = (
            [(item.id, item.worn) for hero in self._player.view.heroes for item in hero.items if not item.kind.small],
            [hero.slots_used for hero in self._player.view.heroes],
        )
        if kit == self._kit:
            return False
        changed = (self._tried["dress"] < 40 and dress(self._player)) or make_room(self._player)
        self._tried["dress"] += changed
        self._kit = None if changed else kit
        return changed

    def _mend(self) -> bool:
        player, heroes = (
            self._player,
            sorted(self._player.view.heroes, key=lambda hero: hero.who.health / hero.who.max_health),
        )
        if not heroes[0].fighter.wounds:
            return False
        aid = {offer.command.subject: offer for offer in offers.first_aid(self._session) if (offer.chance or 0) >= 0.5}
        if any(player.do(aid[hero.who.id].command) for hero in heroes if hero.who.id in aid):
            return True
        failing = [hero.who.id for hero in heroes if 2 * hero.who.health <= hero.who.max_health]
        if not failing:
            return False
        if self._work_on(thing for thing in player.view.things if thing.sprite == "shrine_mending"):
            return True
        if remedy := advice.best_remedy(self._session, failing):
            return player.do(remedy[0])
        wanted = ("make potion_health", "make bandage", "identify")
        crafts = (
            offer
            for offer in offers.at_hand(self._session, heroes[0].who.id)
            if offer.plan.job in wanted and self._is_worth_trying(offer)
        )
        return self._stocked() and any(self._try(offer) for offer in crafts)

    def _lead_with_the_fittest(self) -> bool:
        view = self._player.view
        if 2 * view.leader.who.health > view.leader.who.max_health:
            return False
        fittest = max(view.heroes, key=lambda hero: hero.who.health)
        return fittest.who.health > view.leader.who.health and self._player.do(Lead(fittest.who.id))

    def _stocked(self) -> bool:
        view = self._player.view
        return view.spare_torches >= 2 and view.rations >= len(view.heroes)

    def _turn_back(self) -> bool:
        player, view = self._player, self._player.view
        health = sum(hero.who.health for hero in view.heroes) / sum(hero.who.max_health for hero in view.heroes)
        starving, dark = any(hero.fighter.hunger for hero in view.heroes), not (view.torch_turns or view.spare_torches)
        short_handed = len(view.heroes) < view.party_size and view.coins >= 60 * (view.cleared + 1)
        if not (health <= 0.5 or starving or dark or short_handed) or self._tried["home"] >= 2:
            return False
        if self._go_to(next(thing for thing in view.things if thing.role == "entrance"), GoHome()):
            self._tried["home"] += bool(player.view.town)
            return True
        return False

    def _go_to(self, thing: ThingView, then: Command) -> bool:
        view = self._player.view
        if self._under_fire()[thing.at] and thing.at != view.leader.who.at and not self._has_an_archer():
            return False
        route = Routes(view, view.leader).to(thing.at)
        return bool(route or thing.at == view.leader.who.at) and self._player.travel(route, then)

    def _is_worth_trying(self, offer: Offer) -> bool:
        return (
            not offer.lacks
            and (offer.chance is None or offer.chance >= FAIR_CHANCE)
            and self._tried[offer.plan.job, offer.command.subject] < TRIES
        )

    def _try(self, offer: Offer) -> bool:
        self._tried[offer.plan.job, offer.command.subject] += 1
        return self._player.do(offer.command)

    def _work_on(self, things: Iterable[ThingView]) -> bool:
        view, me = self._player.view, self._player.view.leader.who.id
        routes = Routes(view, view.leader)
        under_fire = self._under_fire()
        for thing in sorted(things, key=lambda thing: routes.steps_beside(thing.at)):
            if (route := routes.beside(thing.at)) is None:
                break
            if route and under_fire[route[-1]]:
                continue
            found = offers.at_tile(self._session, me, thing.at)
            jobs = [offer for offer in found if offer.plan.job in SAFE_JOBS and self._is_worth_trying(offer)]
            if jobs or not thing.needs_work:
                job = max(jobs, key=lambda offer: offer.chance or 2, default=None)
                if route:
                    return self._player.travel(route)
                return self._try(job) if job else self._player.do(Operate(me, thing.id))
        return False

    def _pry(self) -> bool:
        """Once the floor is explored, and while supplies allow: sarcophagi, locks, ore, ledges and the winch."""
        shut = (
            thing
            for thing in self._player.view.things
            if thing.role in ("chest", "door") and not thing.open and (thing.needs_work or thing.heavy)
        )
        return self._stocked() and self._work_on(
            thing for thing in shut if not thing.sprite.startswith(("shrine", "tablet"))
        )

    def _press_on(self) -> bool:
        """To the stairs, through whatever sleeps in the way or keeps them."""
        player, view = self._player, self._player.view
        routes = Routes(view, view.leader)
        stairs = next((thing for thing in view.things if thing.role == "stairs"), None)
        if stairs and self._go_to(stairs, TakeStairs()):
            return True
        if self._attack():
            return True
        if way_back := offers.way_back(self._session):
            return player.do(way_back.command)
        if self._brave_fire():
            return True
        stairs_in_reach = stairs and routes.distances[stairs.at] < FAR
        if view.adventure and not stairs_in_reach and self._seeker.step(self._under_fire()):
            return True
        self._tried["wait"] += 1
        return self._tried["wait"] < 12 and self._roam(routes)

    def _attack(self) -> bool:
        view = self._player.view
        me, routes = view.leader.who.id, Routes(view, view.leader)
        ways = ((monster.who.id, routes.into_reach(monster)) for monster in routes.foes)
        return any(
            route is not None and self._player.run(follow(self._session, me, route, Attack(me, foe)))
            for foe, route in ways
        )

    def _roam(self, routes: Routes) -> bool:
        """In the dark, or after a chase, the master may be anywhere near the stairs."""
        stairs = next((thing.at for thing in routes.view.things if thing.role == "stairs"), routes.start)
        under_fire = self._under_fire()
        near = sorted(at for at in routes.distances.between(1, 60) if at.distance(stairs) <= 9 and not under_fire[at])
        goal = near[self._tried["wait"] * 37 % len(near)] if near else routes.start
        return self._player.run(follow(self._session, routes.hero.who.id, routes.to(goal), None if near else Wait()))
