"""Advice that is offered once ever, when it first matters."""

from collections.abc import Iterator

from game.model.traits import Trait
from game.session.queries import advice, offers
from game.session.session import Session
from game.session.view.snapshots import View
from game.ui.control.controller import PlayerController
from game.ui.kit.bindings import with_keys
from game.ui.kit.settings import SettingsFile

SHOWN_FOR_COMMANDS = 4
SHOWN_FOR_SECONDS = 7


def _in_a_fight(view: View) -> Iterator[tuple[str, str]]:
    # Speed lets one hero do both, and then neither of the first two is true of the whole party.
    if all(hero.one_thing_only for hero in view.heroes):
        yield "one action", "A hero moves or attacks, not both. Click a foe, or press {D} to defend and let it come."
    elif not any(hero.one_thing_only for hero in view.heroes):
        yield "move and act", "Each hero may move, then attack. Click a foe or press {A}; hover it for the odds."
    yield "range", "Blue lines mark how far the chosen hero can move this round."


def _ways_to_heal(session: Session) -> list[str]:
    ways = []
    if advice.best_remedy(session, [hero.who.id for hero in session.view.heroes]):
        ways.append("{Q} uses a bandage or a potion on whoever needs it most.")
    if offers.first_aid(session):
        ways.append("{V} has First Aid.")
    return ways


def _can_try_alchemy(session: Session) -> bool:
    view = session.view
    unknown = (item for hero in view.heroes for item in hero.items if item.kind.key.endswith("?"))
    return any(offers.identifying(session, view.leader.who.id, item.id) for item in unknown)


def hints_that_apply(session: Session, *, has_upgrade: bool) -> Iterator[tuple[str, str]]:
    """Yields the name and text of each hint whose advice could be followed right now."""
    view = session.view
    if view.fight:
        yield from _in_a_fight(view)
        return
    yield "walking", "Find the stairs. Click a tile or use the arrow keys to walk; press {X} to auto-explore."
    if any(monster.mood == "asleep" for monster in view.monsters) and Trait.SILENT not in view.means:
        yield "sleepers", "Sleepers wake within 10 feet. Creep past, or click one to strike first."
    is_anyone_hurt = any(hero.who.health * 3 <= hero.who.max_health * 2 for hero in view.heroes)
    if is_anyone_hurt and (ways := _ways_to_heal(session)):
        yield "healing", " ".join(["Someone is hurt.", *ways])
    if _can_try_alchemy(session):
        yield "potions", "A potion is unknown until it is drunk, thrown or identified. Press {V} to try your alchemy."
    if any(item.kind.power and not item.kind.small for hero in view.heroes for item in hero.items):
        yield (
            "magic",
            "{Z} reads a scroll or uses an artifact. In a fight only its carrier can: scrolls go to the best reader.",
        )
    if any(thing.needs_work for thing in view.things):
        yield "jobs", "Click a lock, trap or shrine, or walk into it, to see what can be done and at what odds."
    if view.spare_torches <= 1 or view.rations < len(view.heroes):
        yield "town", "Supplies are short. Press {<} to go back to town; you can return to this floor."
    if view.turn:
        yield (
            "clock",
            "Each new room takes 10 minutes, as does one whole trip through known ones. The torch burns on.",
        )
    if view.record.rooms_found > 3:
        yield "search", "Some rooms hide loot, traps or a secret door. Press {S} to search the whole room (10 minutes)."
    if has_upgrade:
        yield "gear", "A green arrow means that spare gear would suit that hero better. Press {I} to open the packs."


class Hints:
    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self.text = ""
        self._key, self._unsaved = "", False
        self._since = 0, 0.0
        self._judged: View | None = None
        self._applying: dict[str, str] = {}

    def update(self, controller: PlayerController) -> None:
        commands_taken, now = controller.session.commands_taken, controller.animator.stage.now
        if controller.view is not self._judged:
            self._judged = controller.view
            self._applying = dict(hints_that_apply(controller.session, has_upgrade=bool(controller.upgrades)))
        applying = self._applying
        seen = self._settings.values.hints_seen
        was_read = commands_taken - self._since[0] >= SHOWN_FOR_COMMANDS and now - self._since[1] >= SHOWN_FOR_SECONDS
        if self._key not in applying or was_read:
            self.dismiss()
        if not self.text and (key := next((key for key in applying if key not in seen), "")):
            self._key, self.text, self._since = key, with_keys(applying[key]), (commands_taken, now)
            seen.append(key)
            self._unsaved = True

    def remember(self) -> None:
        """Not as each is shown, which would make that frame wait for the disk."""
        if self._unsaved:
            self._settings.save()
            self._unsaved = False

    def dismiss(self) -> None:
        self._key = self.text = ""
