"""A new hero rolls four stats, and shares points among four skills. There are no species and no levels."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.model.dice import Dice, Die, Handful, Roll, roll_d6
from game.model.ruleset import Advance, Choices, Dial, Fighter, Numbers, RolledHero
from game.model.words import percent
from game.rules.part import RulePart
from game.rules.pouches import skills
from game.rules.pouches.checks import EDGE, PouchesChecks
from game.rules.pouches.skills import SKILLS, STATS

FIRST_HIT_DICE = 3
FIRST_ARMOR = 1
STAT_DICE = 3
SKILL_POINTS = 15
SOUND_CONSTITUTION = 7
SOUND_STAT_TOTAL = 34

_READY_MADE_SKILLS = ((0, 5, 10, 0), (10, 0, 0, 5), (5, 10, 0, 0), (0, 0, 5, 10))
"""Each place in the party has its scores, in the order of SKILLS. Between them, they reach every threshold."""


@dataclass(frozen=True)
class PouchesCreation(RulePart):
    """Makes heroes."""

    checks: PouchesChecks

    @property
    def levelling(self) -> Mapping[str, str]:
        return {}

    def roll_hero(self, dice: Dice) -> RolledHero:
        scores = {"hit_dice": FIRST_HIT_DICE, "armor": FIRST_ARMOR}
        handfuls = []
        for stat in STATS:
            faces = roll_d6(dice, STAT_DICE)
            lowest = min(faces)
            scores[stat] = sum(faces) - lowest
            shown = [Die(face) for face in faces]
            shown[faces.index(lowest)] = Die(lowest, mark="spent")
            handfuls.append(Handful(stat, tuple(shown), total=scores[stat]))
        sentence = (
            f"{STAT_DICE}d6, less the lowest. "
            "Dexterity: traps. Strength: doors. Spellcasting: scrolls. Constitution: slots."
        )
        return RolledHero(scores, Roll(tuple(handfuls), "", sentence, "hero"))

    def is_sound(self, scores: Numbers) -> bool:
        stat_total = sum(scores[stat] for stat in STATS)
        return scores["Constitution"] >= SOUND_CONSTITUTION and stat_total >= SOUND_STAT_TOTAL

    def choices(self, scores: Numbers) -> Choices:
        points_left = _unspent(scores)
        learned = [f"{skill} {scores[skill]}" for skill in SKILLS if scores.get(skill)]
        return Choices(
            title=f"Skills: {points_left} of {SKILL_POINTS} points left",
            dials=tuple(self._dial(skill, scores.get(skill, 0)) for skill in SKILLS),
            unspent=points_left,
            summary=", ".join(learned),
        )

    def _dial(self, skill: str, score: int) -> Dial:
        notes = tuple((f"{least}: {words}", score >= least) for least, words in skills.benefits(skill))
        return Dial(skill, skill, str(score), notes, self._describe_chance(skill, score))

    def _describe_chance(self, skill: str, score: int) -> str:
        if skill == skills.UNROLLED_SKILL:
            return "never rolled"
        with_tools = self.checks.odds_under(score, -EDGE)
        if not with_tools:
            return "no chance on a roll"
        return f"{percent(self.checks.odds_under(score))}, or {percent(with_tools)} with tools"

    def turn_dial(self, scores: Numbers, key: str, by: int) -> Numbers:
        value = scores.get(key, 0) + by
        if key in SKILLS and 0 <= value <= skills.LIMIT and by <= _unspent(scores):
            return {**scores, key: value}
        return scores

    def ready_made(self, scores: Numbers, place: int) -> Numbers:
        chosen = dict(zip(SKILLS, _READY_MADE_SKILLS[place], strict=True))
        return {**scores, **chosen}

    def kin(self, scores: Numbers) -> str | None:
        return None

    def advance(self, dice: Dice, hero: Fighter, method: str, coins: int, milestones: int) -> Advance:
        """Changes nothing, since heroes grow only through their gear."""
        return Advance(hero.scores)


def _unspent(scores: Numbers) -> int:
    return SKILL_POINTS - sum(scores.get(skill, 0) for skill in SKILLS)
