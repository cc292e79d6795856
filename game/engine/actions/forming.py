"""Sets the party's formation."""

from game.engine.core import clock
from game.engine.core.creatures import require_hero
from game.engine.core.refusal import Refused
from game.engine.core.world import World
from game.model.commands import SetFormation
from game.model.formation import PRESETS, Formation, is_post


def set_formation(world: World, command: SetFormation) -> None:
    clock.require_peace(world, "change the formation")
    posts = dict(command.posts)
    if command.preset not in PRESETS:
        raise Refused("There is no such formation.")
    for hero, post in posts.items():
        require_hero(world, hero)
        if not is_post(post):
            raise Refused("That post is outside the formation.")
    if len(set(posts.values())) < len(command.posts):
        raise Refused("Each hero needs one post of their own.")
    world.campaign.formation = Formation(command.preset, posts)
