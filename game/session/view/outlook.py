"""An Outlook is what the foes will do next, and each hero's exact chance of being hurt or of falling by it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.ai import wind_ups
from game.engine.ai.planning import plan_goes
from game.engine.combat import attacks, budgets, cover
from game.engine.core.creatures import fighter, granted, is_alive, monster_kind, party, party_tiles
from game.engine.core.rehearsal import rehearsal
from game.engine.core.world import World
from game.engine.map.vision import SIGHT_RADIUS, joined_up, lit_tiles, view_from
from game.engine.systems.monsters import Alertness
from game.model.components import Health, Mind, WindingUp
from game.model.geometry import Mask, Point
from game.model.intent import Deed, Intent
from game.model.ruleset import Fighter
from game.model.traits import Trait
from game.model.wind_ups import WindUpKind
from game.session.view.hits import NO_RISK, Hit, Risk, brace_hits, bursts_of, hits_of, risk_from, tolls_on


class ShownIntent(NamedTuple):
    """One foe's intent, with all that is needed to draw it and to weigh it."""

    intent: Intent
    start: Point
    end: Point
    """The foe acts from here."""
    wind_up: WindUpKind | None
    rounds_left: int
    """Its wind-up lands in this many of its goes. It is 0 if it has none."""
    follows: int | None
    """Its wind-up goes wherever this creature does."""
    dice: str
    """This says in a few letters what it rolls, such as "4 DD". It is empty if it rolls nothing."""
    hits: tuple[Hit, ...]
    """It makes these rolls. For a wind-up with rounds to go, it would make them if it landed now."""
    shoots: bool = False
    """Its blows are missiles."""
    answers: tuple[str, ...] = ()
    """The party has these ways, as things stand, to be rid of its wind-up."""

    @property
    def monster(self) -> int:
        return self.intent.monster

    @property
    def lands_now(self) -> bool:
        return self.intent.deed is not Deed.WIND_UP

    @property
    def advice(self) -> str:
        """Gives the answers as one sentence."""
        return f"Answers: {'; '.join(self.answers)}."

    def reaches(self, clear: Mask, at: Point) -> bool:
        """Says whether its wind-up could be aimed at a tile."""
        return bool(self.wind_up and attacks.reaches(clear, self.wind_up.range, self.start, at))


class Outlook(NamedTuple):
    intents: tuple[ShownIntent, ...] = ()
    hits: Mapping[int, list[Hit]] = {}
    """Each creature is open to these rolls before the heroes' next go, in order."""
    risks: Mapping[int, Risk] = {}
    """Each hero has one, and so has each foe that its own side or the ground may hurt."""

    def of(self, monster: int) -> ShownIntent | None:
        return next((shown for shown in self.intents if shown.monster == monster), None)

    def risk(self, creature: int) -> Risk:
        return self.risks.get(creature, NO_RISK)

    def big_attacks_on(self, hero: int) -> list[ShownIntent]:
        """Returns the wind-ups that will land on the hero in this round, as things stand."""
        return [shown for shown in self.intents if shown.wind_up and shown.lands_now and hero in shown.intent.targets]


@contextmanager
def supposing(world: World, moves: Mapping[int, Point]) -> Iterator[None]:
    """Rehearses the heroes' walks to these tiles. Whatever else is changed within it is undone too."""
    with rehearsal(world):
        for hero, at in moves.items():
            budgets.move(world, hero, at)
        take_stock(world)
        yield


def take_stock(world: World) -> None:
    """Brings a rehearsal's light, lines of sight and sleepers up to date. It shows the party nothing new."""
    eyes = party_tiles(world)
    if world.exploration.torch_at:
        world.exploration.torch_at = eyes[0]
    world.floor.in_line = joined_up(world, (view_from(world, eye, SIGHT_RADIUS) for eye in eyes))
    world.floor.lit = lit_tiles(world, eyes)
    Alertness().run(world)


def foresee(world: World, moves: Mapping[int, Point] | None = None) -> Outlook:
    """Returns the outlook if no hero did anything more this round, apart from these moves."""
    if not world.fight or world.campaign.ending:
        return Outlook()
    with supposing(world, moves) if moves else nullcontext():
        known = [intent for intent in plan_goes(world) if _is_known(world, intent.monster)]
        shown = tuple(_shown(world, _without_the_unseen(world, intent)) for intent in known)
        hits = _hits_in_order(world, shown)
        return Outlook(shown, hits, {creature: risk_from(world, creature, its) for creature, its in hits.items()})


def _is_known(world: World, monster: int) -> bool:
    """One that has dropped out of sight since the heroes' go began may still strike, so it still counts."""
    return monster in world.exploration.in_sight or world.get(monster, Mind).shown


def _without_the_unseen(world: World, intent: Intent) -> Intent:
    """Leaves out any monster in the dark that an intent would catch, so that its card gives none away."""
    unseen = [target for target in intent.targets if world.has(target, Mind) and not _is_known(world, target)]
    if not unseen:
        return intent
    blows = tuple(blow for blow in intent.blows if blow.target not in unseen)
    return replace(intent, blows=blows, targets=tuple(target for target in intent.targets if target not in unseen))


def _shown(world: World, intent: Intent) -> ShownIntent:
    monster = intent.monster
    start = world.where(monster)
    end = intent.route[-1] if intent.route else start
    winding = world.find(monster, WindingUp)
    kind = wind_ups.kind_of(world, monster)
    arms = wind_ups.arms_of(world, monster, kind) if kind else attacks.usable_arms(world, monster, end)
    dice = ""
    if intent.deed is Deed.STRIKE or (kind and kind.numbers):
        dice = world.rules.combat.describe_attack(fighter(world, monster), arms.weapon, _defenders(world, intent))
    elif kind and kind.casts and (harm := world.catalogue.effects[monster_kind(world, monster).spell].harm):
        dice = world.rules.combat.describe_dice(harm)
    follows = winding.target if winding and kind and kind.follows else None
    hits = tuple(hits_of(world, intent, arms, kind))
    rounds_left = winding.rounds_left if winding else 0
    answers = _answers(world, monster, kind, follows) if kind else ()
    return ShownIntent(intent, start, end, kind, rounds_left, follows, dice, hits, bool(arms.missile), answers)


def _defenders(world: World, intent: Intent) -> list[Fighter]:
    """Lists those whom an intent strikes, each as the blow will find them."""
    defenders = []
    for blow in intent.blows:
        defender = fighter(world, blow.target)
        defenders.append(cover.behind_cover(world.catalogue, defender) if blow.in_cover else defender)
    return defenders


def _answers(world: World, monster: int, kind: WindUpKind, follows: int | None) -> tuple[str, ...]:
    is_wary = Trait.WARY in granted(world, monster)
    is_held = bool(follows and is_alive(world, follows) and Trait.HELD in granted(world, follows))
    is_wounded = world.get(monster, Health).wounds > 0
    return tuple(kind.answers(can_be_moved=not is_wary, can_be_outrun=not is_held, is_wounded=is_wounded))


def _hits_in_order(world: World, intents: tuple[ShownIntent, ...]) -> dict[int, list[Hit]]:
    """Follows the engine: the heroes' tolls, the monsters' goes, their tolls, and last the bursts of their dead."""
    hits: dict[int, list[Hit]] = defaultdict(list)
    places = {hero: world.where(hero) for hero in party(world)}
    for hero, at in places.items():
        hits[hero] += tolls_on(world, hero, at)
    for shown in intents:
        places[shown.monster] = shown.intent.afterwards[-1] if shown.intent.afterwards else shown.end
        for hit in (*brace_hits(world, shown.intent), *(shown.hits if shown.lands_now else ())):
            hits[hit.target].append(hit)
    for shown in intents:
        if tolls := tolls_on(world, shown.monster, places[shown.monster]):
            hits[shown.monster] += tolls
    for shown in intents:
        if shown.monster in hits and monster_kind(world, shown.monster).on_death:
            chance: Fraction = risk_from(world, shown.monster, hits[shown.monster]).fall
            for hit in bursts_of(world, shown.monster, places, chance):
                hits[hit.target].append(hit)
    return dict(hits)
