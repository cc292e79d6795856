"""Offers each piece of advice once ever, when it first matters."""

from collections.abc import Iterator
from typing import NamedTuple

from game.model.commands import Refusal
from game.model.traits import Trait
from game.session.queries import advice, fleeing, moves, offers
from game.session.session import Session
from game.session.view.snapshots import HeroView, ItemView, View
from game.ui.control.controller import PlayerController
from game.ui.kit.bindings import with_keys
from game.ui.kit.settings import SettingsFile

# A hint counts as read once both of these have passed.
SHOWN_FOR_COMMANDS = 4
SHOWN_FOR_SECONDS = 7


class Hint(NamedTuple):
    """Holds one piece of advice."""

    name: str
    """The settings remember by this name that it has been shown."""
    text: str


ONE_ACTION = Hint(
    "one action", "A hero moves or attacks, not both. Click a foe, or press {DEFEND} to defend and let it come."
)
MOVE_AND_ACT = Hint(
    "move and act", "Each hero may move, then attack. Click a foe or press {ATTACK}; hover it for the odds."
)
INTENTS = Hint(
    "intents", "A badge shows what each foe will do, and its dice. Point at a tile to see what moving changes."
)
BIG_ATTACKS = Hint("big attacks", "A gold, spiked badge is a big attack. Point at its foe to read how to answer it.")
GEAR_MOVE = Hint("gear moves", "Gear gives moves, which lie at the foot of the map. {GEAR_MOVE_1} previews the first.")
GUARDS = Hint("guards", "Foes under an eye guard their room. They stay there, and fight once you enter it or strike.")
FLEEING = Hint("fleeing", "This is going badly. {FLEE} shows what fleeing would risk and cost, and then asks.")
FORMATION = Hint("formation", "Before you go in, {FORMATION} sets where each hero stands as a fight begins.")
RANGE = Hint("range", "Blue lines mark how far the chosen hero can move this round.")
WALKING = Hint(
    "walking", "Find the stairs. Click a tile or use the arrow keys to walk; press {EXPLORE} to auto-explore."
)
SLEEPERS = Hint("sleepers", "Sleepers wake within 10 feet. Click one to strike first, or {SNEAK} to sneak up.")
POTIONS = Hint(
    "potions", "A potion is unknown until it is drunk, thrown or identified. Press {SKILLS} to try your alchemy."
)
MAGIC = Hint(
    "magic", "{USE} reads a scroll or uses an artifact. In a fight only its carrier can: scrolls go to the best reader."
)
JOBS = Hint("jobs", "Click a lock, trap or shrine, or walk into it, to see what can be done and at what odds.")
TOWN = Hint("town", "Supplies are short. Press {TOWN} to go back to town; you can return to this floor.")
CLOCK = Hint("clock", "Each new room takes 10 minutes, as does one whole trip through known ones. The torch burns on.")
SEARCH = Hint(
    "search", "Some rooms hide loot, traps or a secret door. Press {SEARCH} to search the whole room (10 minutes)."
)
GEAR = Hint("gear", "A green arrow means that spare gear would suit that hero better. Press {PACKS} to open the packs.")


def hints_that_apply(session: Session, *, has_upgrade: bool) -> Iterator[Hint]:
    """Yields each hint whose advice could be followed right now, with the most pressing first."""
    view = session.view
    if view.fight:
        yield from _in_a_fight(session)
        return
    yield WALKING
    if any(monster.is_asleep for monster in view.monsters) and Trait.SILENT not in view.means:
        yield SLEEPERS
    if any(monster.mood == "guarding" for monster in view.monsters):
        yield GUARDS
        if len(view.heroes) > 1 and view.record.kills:
            yield FORMATION
    if healing := _healing(session):
        yield healing
    if _can_try_alchemy(session):
        yield POTIONS
    if any(item.kind.power and not item.kind.small for item in _carried(view)):
        yield MAGIC
    if any(thing.needs_work for thing in view.things):
        yield JOBS
    if view.spare_torches <= 1 or view.rations < len(view.heroes):
        yield TOWN
    if view.turn > 0:
        yield CLOCK
    if view.record.rooms_found > 3:
        yield SEARCH
    if has_upgrade:
        yield GEAR


def _in_a_fight(session: Session) -> Iterator[Hint]:
    view = session.view
    if _is_time_to_think_of_flight(session):
        yield FLEEING
    if any(session.outlook.big_attacks_on(hero.who.id) for hero in view.heroes):
        yield BIG_ATTACKS
    yield from _on_a_go(view)
    yield INTENTS
    if any(_can_make_a_gear_move(session, hero) for hero in view.heroes if not hero.done):
        yield GEAR_MOVE
    yield RANGE


def _is_time_to_think_of_flight(session: Session) -> bool:
    """Says whether the party has lost half of its health or one of its heroes, and could get away."""
    view = session.view
    health = sum(hero.who.health for hero in view.heroes)
    full_health = sum(hero.who.max_health for hero in view.heroes)
    is_losing = 2 * health <= full_health or len(view.heroes) < view.party_size
    return is_losing and not isinstance(fleeing.flight_offer(session), Refusal)


def _can_make_a_gear_move(session: Session, hero: HeroView) -> bool:
    own = {item.kind.move for item in hero.items}
    return any(offer.key in own and not offer.refusal for offer in moves.moves_of(session, hero.who.id))


def _on_a_go(view: View) -> Iterator[Hint]:
    # Speed lets one hero do both, and then neither of the first two is true of the whole party.
    if all(hero.one_thing_only for hero in view.heroes):
        yield ONE_ACTION
    elif not any(hero.one_thing_only for hero in view.heroes):
        yield MOVE_AND_ACT


def _healing(session: Session) -> Hint | None:
    """Names the party's ways to heal, if it has any and a hero has lost a third of their health."""
    heroes = session.view.heroes
    if not any(hero.who.health * 3 <= hero.who.max_health * 2 for hero in heroes):
        return None
    means = []
    if advice.best_remedy(session, [hero.who.id for hero in heroes]):
        means.append("{HEAL} uses a bandage or a potion on whoever needs it most.")
    if offers.first_aid(session):
        means.append("{SKILLS} has First Aid.")
    if not means:
        return None
    return Hint("healing", " ".join(["Someone is hurt.", *means]))


def _carried(view: View) -> Iterator[ItemView]:
    for hero in view.heroes:
        yield from hero.items


def _can_try_alchemy(session: Session) -> bool:
    view = session.view
    unknown = (item for item in _carried(view) if item.kind.key.endswith("?"))
    return any(offers.identifying(session, view.leader.who.id, item.id) for item in unknown)


class Hints:
    """Chooses the hint to show, and records which have been seen."""

    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self.text = ""
        self._name = ""
        self._shown_at_command = 0
        self._shown_at_time = 0.0
        self._unsaved = False
        self._judged: View | None = None
        self._applying: dict[str, str] = {}
        """This holds the text of each hint that applies to the judged view, under its name."""

    def update(self, controller: PlayerController) -> None:
        """Drops a hint that has been read or does not apply any more, and shows the next that is new."""
        if controller.view is not self._judged:
            self._judged = controller.view
            self._applying = dict(hints_that_apply(controller.session, has_upgrade=bool(controller.upgrades)))
        if self._name not in self._applying or self._was_read(controller):
            self.dismiss()
        if not self.text:
            self._show_next(controller)

    def _was_read(self, controller: PlayerController) -> bool:
        commands = controller.session.commands_taken - self._shown_at_command
        seconds = controller.animator.stage.now - self._shown_at_time
        return commands >= SHOWN_FOR_COMMANDS and seconds >= SHOWN_FOR_SECONDS

    def _show_next(self, controller: PlayerController) -> None:
        seen = self._settings.values.hints_seen
        name = next((name for name in self._applying if name not in seen), None)
        if name is None:
            return
        self._name = name
        self.text = with_keys(self._applying[name])
        self._shown_at_command = controller.session.commands_taken
        self._shown_at_time = controller.animator.stage.now
        seen.append(name)
        self._unsaved = True

    def remember(self) -> None:
        """Saves which hints have been seen. Saving as each is shown would make that frame wait for the disk."""
        if self._unsaved:
            self._settings.save()
            self._unsaved = False

    def dismiss(self) -> None:
        """Takes the hint off the screen."""
        self._name = ""
        self.text = ""
