"""Renames keys in blueprints. Both saves and drafts hold them, so a change to one needs a migration of each."""

from game.formats.migration import Data
from game.formats.renames import Renames, Sort

KINDS_OF_SPOT: dict[str, Sort] = {"MonsterSpot": "monster", "TrapSpot": "trap", "PropSpot": "prop"}


def rename_in_blueprint(blueprint: Data, renames: Renames) -> None:
    """Rewrites every content key in a blueprint."""
    heading = blueprint["heading"]
    # A blueprint leaves out what is at its default, and the default may be the key that is renamed.
    heading["theme"] = renames.key("theme", heading.get("theme", "crypt"))
    renames.rewrite(heading, "wanderers", "monster")
    for spot in blueprint["spots"]:
        if spot["type"] in KINDS_OF_SPOT:
            renames.rewrite(spot, "kind", KINDS_OF_SPOT[spot["type"]])
        renames.rewrite(spot, "items", "item")
        renames.rewrite(spot, "key", "item")
        renames.rewrite(spot, "chest", "chest")
