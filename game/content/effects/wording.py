"""Derives an effect's entry in the catalogue, and its description, from its declaration."""

from collections.abc import Iterable

from game.engine.core.effect import Effect, Wording
from game.model.catalogue import ConditionKind
from game.model.geometry import FEET_PER_TILE
from game.model.items import EffectKind, Family
from game.model.procedure import MINUTES_PER_TURN, TURNS_PER_DAY
from game.model.ruleset import Harm, Numbers, RuleSet
from game.model.traits import MEANINGS, Trait
from game.model.triggers import Circumstance, Trigger
from game.model.words import counted, joined, sentence

_TRIGGERS = {
    Trigger.HIT: "On a hit",
    Trigger.KILL: "On a kill",
    Trigger.HIT_IN_MELEE: "To whoever hits its bearer in melee",
    Trigger.MISSED_IN_MELEE: "When missed in melee",
    Trigger.SLAIN: "When slain",
}
_CIRCUMSTANCES = {Circumstance.IN_THE_DARK: "in the dark", Circumstance.BLOODIED: "at half health or less"}
_FOES = {
    "beast": "beasts",
    "evil": "evil creatures",
    "wounded": "the wounded",
    "helpless": "sleeping, stunned or held foes",
}
"""These tags need other words after "against". Any other tag stands as it is."""
_SPARED = {"flies": "fliers"}
"""These tags need other words before "are immune"."""


def gist_of_condition(rules: RuleSet, kind: ConditionKind) -> str:
    """Says what a condition does."""
    clauses = _gifts(rules, kind.numbers, kind.traits)
    if kind.text:
        clauses.append(kind.text)
    if kind.harm:
        harm = rules.combat.describe_harm(Harm(kind.harm, piercing=True))
        clauses.append(f"takes {harm} each round")
    return ", ".join(clauses)


def describe_condition(rules: RuleSet, kind: ConditionKind) -> str:
    """Says what a condition does, for how long, and whom it spares."""
    clauses = []
    if gist := gist_of_condition(rules, kind):
        clauses.append(gist)
    if kind.rounds or kind.turns:
        clauses.append(_duration(kind))
    if kind.spares:
        spared = [_SPARED.get(tag, tag) for tag in kind.spares]
        clauses.append(f"{joined(spared)} are immune")
    return ", ".join(clauses)


def _duration(kind: ConditionKind) -> str:
    if kind.rounds:
        words = f"for {counted(kind.rounds, 'round')}"
        if kind.ends_when_hurt:
            words += ", or until hurt"
        if kind.escape:
            words += " (a hero: until they get free)"
        return words
    if kind.turns == TURNS_PER_DAY:
        return "for a day"
    return f"for {kind.turns * MINUTES_PER_TURN} minutes"


def entry_for(effect: Effect, numbers: Numbers, wording: Wording) -> EffectKind:
    """Returns an effect as the catalogue holds it. `numbers` are its bonuses under the rule set of `wording`."""
    return EffectKind(
        key=effect.key,
        name=effect.name,
        family=_family(effect),
        adjective=effect.adjective,
        tier=effect.tier,
        fits=effect.fits,
        text=_describe(effect, numbers, wording),
        numbers=numbers,
        traits=frozenset(effect.traits),
        against=effect.against,
        when=effect.when,
        aura=effect.aura,
        reach=effect.reach,
        returns=effect.returns,
        aim=effect.aim,
        harmful=effect.harmful,
        heals=any(verb.heals for verb in effect.verbs),
        harm=next((verb.harm for verb in effect.verbs if verb.harm), None),
        language=effect.language,
    )


def _family(effect: Effect) -> Family:
    if effect.aim:
        return "activated"
    if effect.against or effect.trigger in (Trigger.HIT, Trigger.KILL):
        return "on-hit"
    return "passive"


def _describe(effect: Effect, numbers: Numbers, wording: Wording) -> str:
    clauses = _gifts(wording.rules, numbers, effect.traits)
    clauses.extend(verb.describe(wording) for verb in effect.verbs)
    if effect.reach:
        clauses.append(f"{effect.reach * FEET_PER_TILE} feet of its reach are magic")
    if effect.returns:
        clauses.append("flies back to the hand when thrown")
    what_it_does = "; ".join(clauses)
    lead = _lead(effect)
    return sentence(f"{lead}: {what_it_does}" if lead else what_it_does)


def _lead(effect: Effect) -> str:
    """Says when or on whom an effect works, or returns "" if that goes without saying."""
    if effect.trigger:
        return _TRIGGERS[effect.trigger]
    if effect.aim:
        return str(effect.aim)
    if effect.against:
        return f"against {_FOES.get(effect.against, effect.against)}"
    if effect.when:
        return _CIRCUMSTANCES[effect.when]
    if effect.aura:
        return f"for allies within {FEET_PER_TILE} feet"
    return ""


def _gifts(rules: RuleSet, numbers: Numbers, traits: Iterable[Trait]) -> list[str]:
    """Returns a clause for the bonuses, if there are any, and one for each trait."""
    clauses = []
    bonuses = rules.stat_blocks.describe_item(numbers)
    if bonuses:
        clauses.append(bonuses)
    clauses.extend(MEANINGS[trait] for trait in sorted(traits))
    return clauses
