"""Says what the first delve's guide advises in a fight. It reads the board, so it holds however the fight goes."""

from fractions import Fraction

from game.session.queries import moves
from game.session.session import Session
from game.session.view.snapshots import HeroView
from game.ui.kit.actions import Action
from game.ui.play.guide_task import Task

SHOVE = "shove"
PERIL = Fraction(1, 20)

READING = Task(
    "Reading a foe",
    "A badge shows what each foe will do: a boot only walks. A hero moves or attacks, not both, so let them come. "
    "Press {DEFEND} to defend.",
    action=Action.DEFEND,
)
STRIKING = Task(
    "Reading a foe",
    "A red badge is a blow, and its arrow shows at whom. The cards give each hero’s risk. Click a foe, or press "
    "{ATTACK}: a slain foe does nothing.",
    action=Action.ATTACK,
)
ATTACKING = Task(
    "Attacking",
    "Click a foe, or press {ATTACK}. Each of your dice that beats its lowest Hit Die is a wound.",
    action=Action.ATTACK,
)
CLOSING = Task("Closing in", "Nothing is in this hero’s reach, or coming. Click a foe to walk up to it.")
FINISHING = Task(
    "Moved",
    "That move was this hero’s action. Press {END_GO} to end their go, or {TAKE_BACK} to take the move back.",
    action=Action.END_GO,
)
STEPPING_OFF = Task(
    "Marked ground",
    "A spiked badge is a big attack, and this one lands on the stripes. Click a clear tile to step off them. "
    "Pointing at it first shows the new risk.",
)
SHOVING = Task(
    "A gear move",
    "The mace can Shove a foe, which breaks any big attack. A wounded foe can even go over an edge. "
    "Press {GEAR_MOVE_1} to see where it would land, and {CONFIRM} to do it.",
    action=Action.GEAR_MOVE_1,
)
BREAKING = Task(
    "Breaking a chant", "A broken heart on a badge means that a wound breaks that attack. Click that foe to strike it."
)
HIDING = Task(
    "Out of its reach",
    "The sights mean that a big attack follows this hero. Point at tiles until the card says Safe, and click there.",
)
PUZZLE = Task(
    "Your own answer",
    "Point at each foe to read its plan. Walls hide you from a chant, a wound breaks it, and Kindle lights oil "
    "under a foe. {TAKE_BACK} takes a move back.",
)


def advice_for(session: Session, hero: HeroView, *, is_first_fight: bool, teaches_shoving: bool) -> Task:
    """Returns the most pressing advice for the hero whose go it is."""
    me = hero.who.id
    outlook = session.outlook
    if teaches_shoving and _has_a_telling_shove(session, me):
        return SHOVING
    if hero.who.at in session.view.unsafe and hero.steps:
        return STEPPING_OFF
    if any(shown.wind_up and shown.wind_up.fragile and shown.monster in hero.targets for shown in outlook.intents):
        return BREAKING
    is_followed = any(shown.follows == me for shown in outlook.big_attacks_on(me))
    # Hiding wins no fight, so it is advised only to save a life.
    if is_followed and hero.steps and is_in_peril(session, hero):
        return HIDING
    if hero.targets:
        return STRIKING if is_first_fight and any(shown.hits for shown in outlook.intents) else ATTACKING
    if hero.has_moved:
        return FINISHING
    is_a_foe_coming = any(shown.intent.route for shown in outlook.intents)
    return READING if is_a_foe_coming else CLOSING


def is_in_peril(session: Session, hero: HeroView) -> bool:
    """Says whether the foes' next go has a real chance of felling the hero."""
    return session.outlook.risk(hero.who.id).fall >= PERIL


def _has_a_telling_shove(session: Session, hero: int) -> bool:
    """Says whether the hero's first move is a Shove that would break a wind-up, or send a foe over an edge."""
    keys = [offer.key for offer in moves.moves_of(session, hero)]
    if keys[:1] != [SHOVE]:
        return False
    return any(plan.breaks or plan.falls for plan in moves.plans_for(session, hero, SHOVE).values())
