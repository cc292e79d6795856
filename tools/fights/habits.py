"""Each habit is auto-fight with one rule of thumb added, which it follows as well as such a rule can be followed."""

from fractions import Fraction

from game.dungeon.paths import FAR, Distances
from game.model.commands import Attack, Command, Defend, EndTurn, Walk
from game.model.geometry import Point, grown, points
from game.model.level import NO_ROOM
from game.model.moves import MovePlan
from game.session.automation.fight_plans import GoPlan, best_target
from game.session.automation.travel import AutoAction
from game.session.queries.moves import risks_of_move
from game.session.queries.routes import Routes, hopeful_distances
from game.session.session import Session
from game.session.view.snapshots import HeroView, MonsterView, View
from tools.fights.openings import useful_moves
from tools.fights.policies import Plain

PATIENT_ROUNDS = 15
"""After this many rounds nobody waits or makes a move, so that no habit draws a fight out for ever."""
FARTHEST_DOOR = 8
"""The party falls back no more than this many steps."""
DEPTH_OF_POSTS = 4
"""It stands within this many steps of its door."""
ROUNDS_TO_FALL_BACK = 2
"""It gives the foe this many rounds to start following."""


class _Substituting(Plain):
    """Takes a plain go, but may put a command of its own in place of any in it."""

    def go(self) -> AutoAction:
        action = super().go()
        try:
            command = next(action)
            while True:
                substitute = self.instead_of(command)
                if substitute:
                    yield substitute
                    return None
                events = yield command
                command = action.send(events)
        except StopIteration:
            return None

    def instead_of(self, command: Command) -> Command | None:
        """Returns the command with which the go ends, or None to go on plainly."""
        raise NotImplementedError


class Stance(_Substituting):
    """Strikes every blow from the Defensive Stance. Under rules that have none, it is plain."""

    def instead_of(self, command: Command) -> Command | None:
        view = self.session.view
        if not (isinstance(command, Attack) and view.rules.combat.has_stance):
            return None
        hero = view.hero(command.hero)
        # A blow at a foe that was caught up with comes after the action, so it cannot be a defence.
        return Defend(command.hero, command.target) if hero and hero.has_action else None


class Moves(_Substituting):
    """Makes a gear move whenever one would bear on the fight, and of those the most promising."""

    def instead_of(self, command: Command) -> Command | None:
        view = self.session.view
        if not (view.fight and isinstance(command, Attack | Defend | EndTurn | Walk)):
            return None
        hero = view.hero(command.hero)
        if not (hero and hero.has_action) or view.fight.round > PATIENT_ROUNDS:
            return None
        # A walk is given up for a move only where it would take the action, and never one off marked ground.
        if isinstance(command, Walk) and (hero.who.at in view.marked or not hero.one_thing_only):
            return None
        plans = [plan for plan in useful_moves(self.session, hero) if _harms_no_hero(view, plan)]
        return max(plans, key=self._promise).command if plans else None

    def _promise(self, plan: MovePlan) -> tuple[Fraction, int, Fraction, Fraction]:
        """Puts the likeliest kill first, as auto-fight does, then a broken wind-up, damage, and a friend in need."""
        risks = risks_of_move(self.session, plan).values()
        kills = sum((risk.fall for risk in risks), Fraction(0))
        damage = sum((risk.mean_loss for risk in risks), Fraction(0))
        need = self.session.outlook.risk(plan.guards).mean_loss if plan.guards else Fraction(0)
        return kills, len(plan.breaks), damage, need


def _harms_no_hero(view: View, plan: MovePlan) -> bool:
    """Rules out a move that sets a hero alight, or that takes one onto marked ground."""
    for hero in view.heroes:
        if plan.surface and hero.who.at in plan.tiles:
            return False
        if plan.displacements.get(hero.who.id) in view.marked:
            return False
    return True


class Wait(Plain):
    """Stands while the foe is coming, and helps a friend who is set upon. It goes to foes that will not come."""

    def plan(self, hero: HeroView) -> GoPlan:
        view = self.session.view
        plain = super().plan(hero)
        assert view.fight
        is_busy = hero.who.at in view.unsafe or best_target(view, hero) or plain.hiding_from or plain.winch
        if is_busy or view.fight.round > PATIENT_ROUNDS or _foes_in_melee(view):
            return plain
        return self.bide(hero) or plain

    def bide(self, hero: HeroView) -> GoPlan | None:
        """Plans the go of a hero who has nobody to strike or to help. It is None if waiting would gain nothing."""
        return GoPlan([]) if _is_a_foe_coming(self.session) else None


class Doorway(Wait):
    """Falls back behind the nearest door and waits there. If nobody follows, it goes in and fights plainly."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._posts: dict[int, Point] | None = None
        self._first_round = 0
        self._fight: object = None

    def bide(self, hero: HeroView) -> GoPlan | None:
        view = self.session.view
        fight = self.session.world.fight
        assert fight
        if self._posts is None:
            self._posts = _posts_behind_a_door(view)
            self._first_round = fight.round
            self._fight = fight
        is_falling_back = fight.round < self._first_round + ROUNDS_TO_FALL_BACK
        # A fight that has lapsed was one in which nobody followed.
        if fight is not self._fight or not (is_falling_back or _is_a_foe_coming(self.session)):
            self._posts = {}
        post = self._posts.get(hero.who.id)
        if not post:
            return None
        routes = Routes(view, hero)
        way = routes.affordable(routes.to(post))
        while way and way[-1] in view.unsafe:
            way = routes.affordable(way[:-1])
        return GoPlan(way)


def _waking_foes(view: View) -> list[MonsterView]:
    return [monster for monster in view.monsters if not monster.is_at_rest]


def _foes_in_melee(view: View) -> list[MonsterView]:
    """Lists the foes that stand within a hand weapon's reach of some hero, theirs or the hero's."""
    foes = []
    for foe in _waking_foes(view):
        reach = 1 if foe.wielded.missile else foe.wielded.reach
        if any(foe.who.at.distance(hero.who.at) <= reach for hero in view.heroes):
            foes.append(foe)
    return foes


def _is_a_foe_coming(session: Session) -> bool:
    """Says whether any foe's shown intent brings it nearer to the party."""
    from_party = hopeful_distances(session.view, [hero.who.at for hero in session.view.heroes])
    return any(from_party[shown.end] < from_party[shown.start] for shown in session.outlook.intents)


def _doorways(view: View) -> list[Point]:
    """Lists the known doors, and the mouths of passages, through which a foe must come."""
    chart = view.chart
    in_a_room = chart.room_map != NO_ROOM
    mouths = points(grown(in_a_room & chart.passable) & ~in_a_room & chart.passable)
    return [*(thing.at for thing in view.things if thing.role == "door" and not thing.fastened), *mouths]


def _posts_behind_a_door(view: View) -> dict[int, Point]:
    """Gives each hero a tile behind the nearest door that the party can reach first. It is empty if there is none."""
    foes = [foe.who.at for foe in _waking_foes(view)]
    if not foes:
        return {}
    chart = view.chart
    from_foes = hopeful_distances(view, foes)
    from_party = Distances(chart.terrain, chart.passable, [hero.who.at for hero in view.heroes], FARTHEST_DOOR)
    doors = [at for at in _doorways(view) if from_party[at] < from_foes[at] < FAR]
    if not doors:
        return {}
    door = min(doors, key=lambda at: (from_party[at], from_foes[at]))
    from_door = Distances(chart.terrain, chart.passable, [door], DEPTH_OF_POSTS)
    behind = [at for at in from_door.between(1, DEPTH_OF_POSTS) if from_foes[at] > from_foes[door]]
    behind.sort(key=from_door.__getitem__)
    # The short weapons stand in front, and of those the fittest.
    front_first = sorted(view.heroes, key=lambda hero: (hero.wielded.reach, -hero.who.health))
    return {hero.who.id: at for hero, at in zip(front_first, behind, strict=False)}
