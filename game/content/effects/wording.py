"""Derives an effect's entry in the catalogue, and its description, from its declaration."""

from collections.abc import Iterable

from game.engine.core.effect import Effect, Wording
from game.model.catalogue import ConditionKind
from game.model.geometry import FEET_PER_TILE
from game.model.items import EffectKind
from game.model.procedure import MINUTES_PER_TURN, TURNS_PER_DAY
from game.model.ruleset import Harm, Numbers, RuleSet
from game.model.traits import MEANINGS, Trait
from game.model.triggers import Circumstance, Trigger
from game.model.words import counted, first_said, joined, sentence


def gifts(rules: RuleSet, numbers: Numbers, traits: Iterable[Trait]) -> list[str]:
    return [*filter(None, [rules.stat_blocks.describe_item(numbers)]), *(MEANINGS[trait] for trait in sorted(traits))]


def describe_condition(rules: RuleSet, kind: ConditionKind) -> str:
    parts = gifts(rules, kind.numbers, kind.traits) + [kind.text] * bool(kind.text)
    if kind.harm:
        parts.append(f"takes {rules.combat.describe_harm(Harm(kind.harm, piercing=True))} each round")
    if kind.rounds:
        parts.append(
            f"for {counted(kind.rounds, 'round')}"
            + ", or until hurt" * kind.ends_when_hurt
            + " (a hero: until they get free)" * bool(kind.escape)
        )
    elif kind.turns:
        parts.append("for a day" if kind.turns == TURNS_PER_DAY else f"for {kind.turns * MINUTES_PER_TURN} minutes")
    if kind.spares:
        parts.append(f"not on {joined(kind.spares).replace('flies', 'fliers')}")
    return ", ".join(parts)


def entry_for(effect: Effect, wording: Wording) -> EffectKind:
    numbers = wording.rules.stat_blocks.read_item(effect.forms.get(wording.rules.key, {}))
    with_blows = bool(effect.against) or effect.trigger in (Trigger.HIT, Trigger.KILL)
    return EffectKind(
        key=effect.key,
        name=effect.name,
        family="activated" if effect.aim else "on-hit" if with_blows else "passive",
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


def _describe(effect: Effect, numbers: Numbers, wording: Wording) -> str:
    clauses = gifts(wording.rules, numbers, effect.traits) + [verb.describe(wording) for verb in effect.verbs]
    clauses += [f"{effect.reach * FEET_PER_TILE} feet of its reach are magic"] * bool(effect.reach)
    clauses += ["flies back to the hand when thrown"] * effect.returns
    leads = (
        effect.trigger and _TRIGGERS[effect.trigger],
        effect.aim and str(effect.aim),
        effect.against and f"against {_FOES.get(effect.against, effect.against)}",
        effect.when and _CIRCUMSTANCES[effect.when],
        "for allies within 5 feet" * effect.aura,
    )
    lead = first_said(*leads)
    return sentence(f"{lead}: " * bool(lead) + "; ".join(clauses))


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
