"""Break the rite: a celebrant calls up a horror unless it is slain or disturbed."""

from game.engine.ai.alerts import rouse
from game.engine.ai.behaviours.celebrant import CelebrantState
from game.engine.combat import conditions
from game.engine.core.campaign import theme_of
from game.engine.core.creatures import is_alive
from game.engine.core.world import World
from game.engine.exploration.forced_movement import free_tile_near
from game.engine.exploration.spawning import rolled_potion, spawn_monster
from game.engine.objectives.kind import ObjectiveKind, drop_reward, is_interrupted
from game.model.catalogue import MonsterKind
from game.model.components import Mind, Objective
from game.model.ruleset import Fighter
from game.model.words import capital, indefinite

FRENZIED = "frenzied"


class Rite(ObjectiveKind):
    temper = "celebrant"
    title = "Break the rite"
    foe_name = "celebrant"
    threat = "a horror comes"
    answers = (
        "Slay the celebrant, wound it and then push or pull it, or spill its bowl (an action in each of two rounds)."
    )
    force = "Wound and push"
    deed = "Spill the bowl"
    deeds_needed = 2
    icon = "celebrant"

    def is_lost(self, world: World, objective: Objective) -> bool:
        state = world.find(objective.foe, CelebrantState)
        return bool(state and state.has_finished)

    def is_won(self, world: World, objective: Objective) -> bool:
        return not is_alive(world, objective.foe) or is_interrupted(world, objective.foe)

    def reward(self, world: World, objective: Objective) -> str:
        drop_reward(world, objective, [rolled_potion(world, f"rite {objective.foe} {draw}") for draw in range(2)])
        return "The rite is broken! Two potions roll from among its offerings."

    def penalty(self, world: World, objective: Objective) -> str:
        kind = _horror(world)
        horror = spawn_monster(world, kind.key, free_tile_near(world, objective.at))
        rouse(world, horror)
        world.get(horror, Mind).given_away = True
        conditions.inflict(world, horror, FRENZIED)
        objective.band.append(horror)
        return f"The rite is done. {capital(indefinite(kind.name))} rises from the bowl in a frenzy."


def _horror(world: World) -> MonsterKind:
    """Returns the toughest monster of the tier's dungeon, other than its master."""
    themes = list(world.catalogue.themes.values())
    theme = themes[min(theme_of(world).tier, len(themes)) - 1]
    kinds = [world.catalogue.monsters[key] for group in theme.encounters for key, _ in group.monsters]
    fighters = [kind for kind in kinds if not (kind.master or kind.grows or kind.nature.inert)]

    def toughness(kind: MonsterKind) -> tuple[bool, int]:
        return kind.role == "brute", world.rules.combat.max_health(Fighter(kind.name, kind.numbers))

    return max(fighters, key=toughness, default=world.catalogue.monsters[theme.keeper.monsters[-1][0]])
