"""Brings a save from format 2 to format 3, in which the state is grouped and each behaviour has its own."""

from game.formats.migration import Data, Migration

_GROUPS = {
    "clock": ("turn", "turns_owed", "monster_moves", "journey", "blow_struck"),
    "exploration": (
        "room_names", "room_texts", "visited_rooms", "searched_rooms", "in_sight", "trembling", "torch_at",
        "wants_light", "doused",
    ),
    "statistics": ("met", "found", "kills", "masters", "coins_found", "rooms_found"),
}  # fmt: skip
"""Each new group takes these fields from `delve`."""


def _moves() -> dict[str, str]:
    """Returns each field's new path. What is left of `delve` is moved whole, so it must come after its fields."""
    moves = {}
    for group, names in _GROUPS.items():
        for name in names:
            moves[f"delve.{name}"] = f"{group}.{name}"
    moves["delve.fight"] = "fight"
    moves["delve"] = "campaign"
    moves["chronicle"] = "game_log"
    return moves


_SHARED_FIELDS = "trick_spent", "cooling_off", "countdown", "stolen", "marked"
"""In format 2 every Mind has these fields, and each behaviour gives them a meaning of its own."""
_STATES = (
    ("ShooterState", "skeleton_archer goblin_archer harpooner ash_dwarf pale_archer", {"cooling_off": "backed_off"}),
    ("CowardState", "goblin", {"trick_spent": "has_fled"}),
    ("LookoutState", "goblin_lookout", {"trick_spent": "has_sounded"}),
    ("FlitterState", "bat", {"cooling_off": "has_bitten"}),
    ("HealerState", "acolyte myconid tide_priest bone_priest", {"cooling_off": "resting", "countdown": "prayers"}),
    ("CasterState", "goblin_hexer bone_warlock siren ember_priest void_mage lich", {"cooling_off": "resting"}),
    ("ThiefState", "goblin_cutpurse fire_imp", {"stolen": "stolen", "countdown": "moves_left"}),
    ("DouserState", "gloom_moth mist_wisp shade", {"trick_spent": "has_doused"}),
    ("RaiserState", "wight", {"countdown": "rounds"}),
    ("SmasherState", "forge_colossus", {"marked": "marked", "cooling_off": "has_smashed"}),
)
"""Each of these is a new component, the kinds of monster that have it, and its names for Mind's old fields."""


def _split_minds(save: Data) -> None:
    """Moves what each monster remembers out of its Mind, and into the component of its behaviour."""
    components = save["components"]
    for monster, mind in components["Mind"].items():
        remembered = {name: mind.pop(name) for name in _SHARED_FIELDS if name in mind}
        kind = components["Monster"][monster]["kind"]
        for component, kinds, new_names in _STATES:
            if kind in kinds.split():
                state = {new: remembered[old] for old, new in new_names.items() if old in remembered}
                components.setdefault(component, {})[monster] = state


TO_FORMAT_3 = Migration(
    _split_minds,
    moves=_moves(),
    retires=(
        "components.Mind.trick_spent: bool",
        "components.Mind.cooling_off: bool",
        "components.Mind.countdown: int",
        "components.Mind.stolen: int",
        "components.Mind.marked: namedtuple",
        "components.Mind.marked: none",
    ),
)
