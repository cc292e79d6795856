"""A hero's numbers, explained: while the hero is being made, and afterwards."""

from game.model.dice import modifiers
from game.model.ruleset import Choices, Dial, Fighter, Numbers, SheetLine, Weapon
from game.model.words import percent, sentence
from game.rules.pouches import combat, skills
from game.rules.pouches.checks import EDGE, odds_under
from game.rules.pouches.heroes import STATS
from game.rules.sheets import workings

_GOOD_FOR = {
    "Dexterity": "Locks, dodging, climbing, searching.",
    "Strength": "Doors, webs, ore.",
    "Spellcasting": "Scrolls, resisting magic.",
    "Constitution": "Pack slots, resisting poison.",
}


def _chance(skill: str, score: int) -> str:
    if skill == "Map Making":
        return "never rolled"
    if not odds_under(score, -EDGE):
        return "no chance on a roll"
    return f"{percent(odds_under(score))}, or {percent(odds_under(score, -EDGE))} with tools"


def choices(scores: Numbers) -> Choices:
    def dial(skill: str) -> Dial:
        score = scores.get(skill, 0)
        notes = tuple((f"{least}: {words}", score >= least) for least, words in skills.benefits(skill))
        return Dial(skill, skill, str(score), notes, _chance(skill, score))

    left = skills.unspent(scores)
    return Choices(
        f"Skills: {left} of {skills.POINTS} points left",
        tuple(map(dial, skills.SKILLS)),
        left,
        ", ".join(f"{skill} {scores[skill]}" for skill in skills.SKILLS if scores.get(skill)),
    )


def stats(fighter: Fighter) -> list[tuple[str, str]]:
    return [(stat, str(fighter.total(stat))) for stat in STATS]


def sheet(fighter: Fighter, weapon: Weapon) -> list[SheetLine]:
    def sources(stat: str, origin: str) -> str:
        return workings(f"{fighter.scores.get(stat, 0)} {origin}", *fighter.sources(stat))

    most, armed, stance = fighter.total("hit_dice"), fighter.wielding(weapon), int(fighter.defending)
    own = weapon.numbers.get("damage_dice", combat.UNARMED_DICE)
    lines = [
        SheetLine(
            "Fighting",
            "Hit Dice",
            f"{most - fighter.wounds} of {most}",
            workings(sources("hit_dice", "for any hero"), *modifiers((-fighter.wounds, "wounds"))),
        ),
        SheetLine(
            "Fighting",
            "Damage Dice",
            str(combat.damage_dice(armed, weapon)),
            workings(f"{own} {weapon.name}", *armed.sources("extra_dice"), *modifiers((-stance, "stance")))
            + ", at least 1" * (own + armed.total("extra_dice") < 1),
        ),
        SheetLine(
            "Fighting",
            "Armor Value",
            str(combat.armor_value(fighter)),
            workings(sources("armor", "for any hero"), *modifiers((stance, "stance")))
            + ", at least 0" * (fighter.total("armor") < 0),
        ),
    ]
    for stat in STATS:
        score = fighter.total(stat)
        odds = percent(odds_under(score, fighter.hunger))
        lines.append(SheetLine("Stats", stat, f"{score} · {odds}", f"{sources(stat, 'rolled')}. {_GOOD_FOR[stat]}"))
    for skill in skills.SKILLS:
        score = skills.score(fighter, skill)
        odds = f" · {percent(odds_under(score, fighter.hunger))}" * (skill != "Map Making")
        capped = f", limited to {skills.LIMIT}" * (score < fighter.total(skill))
        earned = sentence("; ".join(words for least, words in skills.benefits(skill) if score >= least))
        lines.append(SheetLine("Skills", skill, f"{score}{odds}", f"{sources(skill, 'points')}{capped}. {earned}"))
    return lines
