"""Makes way for a monster's `guards`, which level format 2 and draft format 3 bring in.

Until then a user could give a monster a property of their own with that name, or with one so like it that it would
now be refused as a slip. Such a property is kept, under a name that is clearly theirs.
"""

from difflib import SequenceMatcher

from game.formats.migration import Data

_NEW_PROPERTY = "guards"
_LIKENESS_OF_A_SLIP = 0.85
_NEVER_OURS = "class", "list", "color", "object"
_YES_OR_NO = "true", "false", "yes", "no"


def _kept_name(name: str, type_name: str) -> str:
    likeness = SequenceMatcher(None, _NEW_PROPERTY, name.strip().lower()).ratio()
    if likeness < _LIKENESS_OF_A_SLIP or type_name in _NEVER_OURS:
        return name
    return f"my own {name}"


def reshape_level(level: Data) -> None:
    """A `guards` that says yes or no is taken as ours, since Tiled leaves the format as it was when one is added."""
    for thing in level["objects"]:
        if thing["key"].partition(" ")[0] != "monster":
            continue
        for entry in thing["properties"]:
            is_ours = entry["name"].strip().lower() == _NEW_PROPERTY and entry["value"].strip().lower() in _YES_OR_NO
            if not is_ours:
                entry["name"] = _kept_name(entry["name"], entry["type"])


def reshape_draft(draft: Data) -> None:
    for spot in draft["blueprint"]["spots"]:
        if spot["type"] != "MonsterSpot":
            continue
        for extra in spot.get("extras", ()):
            # Plain text is stored as a name and a value.
            if isinstance(extra, list):
                extra[0] = _kept_name(extra[0], "string")
            elif extra["is"] == "TiledProperty":
                extra["name"] = _kept_name(extra["name"], extra["type"])
