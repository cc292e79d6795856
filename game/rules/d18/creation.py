"""A new hero rolls six scores and their coins, and chooses a species and languages."""

from collections.abc import Mapping

from game.model.dice import Dice, Handful, Roll, pips, roll_d6
from game.model.ruleset import Advance, Choices, Dial, Fighter, Numbers, RolledHero
from game.model.traits import MEANINGS
from game.model.words import capital, counted, joined, sentence
from game.rules.d18 import languages, levels
from game.rules.d18.heroes import COIN_DICE, STATS, born_modifier
from game.rules.d18.species import SPECIES, Species, species_of
from game.rules.part import RulePart

FIRST_HIT_POINTS = 6
SCORE_DICE = 3

_READY_MADE_SPECIES = ("dwarf", "elf", "human", "halfling")
_LANGUAGE_USES = {
    "Old Imperial": "most scrolls; steles; the talking dead",
    "Elvish": "some scrolls; leaf-stones",
    "Dwarvish": "some scrolls; runestones",
    "Goblin": "parley with goblins",
}


class D18Creation(RulePart):
    """Makes heroes, and advances them."""

    @property
    def levelling(self) -> Mapping[str, str]:
        return levels.METHODS

    def roll_hero(self, dice: Dice) -> RolledHero:
        scores = {}
        handfuls = []
        for name in (*STATS, COIN_DICE):
            faces = roll_d6(dice, SCORE_DICE)
            scores[name] = sum(faces)
            handfuls.append(Handful(name, pips(faces), total=scores[name]))
        scores["level"] = 1
        scores["hit_points"] = FIRST_HIT_POINTS
        explanation = "Each score is 3d6. Coins are ten times their dice and CHA’s modifier, and buy armour."
        return RolledHero(scores, Roll(tuple(handfuls), "", explanation, "hero"))

    def is_sound(self, scores: Numbers) -> bool:
        modifiers = {stat: born_modifier(scores, stat) for stat in STATS}
        can_fight = all(modifiers[stat] >= 0 for stat in ("CON", "STR", "DEX"))
        can_read = modifiers["INT"] > languages.UNLETTERED
        return can_fight and can_read and sum(modifiers.values()) >= 0

    def choices(self, scores: Numbers) -> Choices:
        species = species_of(scores)
        language_dials = [_language_dial(scores, language) for language in languages.OTHERS]
        spoken = [languages.COMMON, *languages.chosen(scores)]
        return Choices(
            title=_language_title(scores),
            dials=(_species_dial(species), *language_dials),
            unspent=languages.unspent(scores),
            summary=f"{sentence(_describe_changes(species))} Speaks {joined(spoken)}.",
        )

    def turn_dial(self, scores: Numbers, key: str, by: int) -> Numbers:
        value = scores.get(key, 0) + by
        if key == "species":
            return {**scores, key: value % len(SPECIES)}
        if key in languages.OTHERS and value in (0, 1) and by <= languages.unspent(scores):
            return {**scores, key: value}
        return scores

    def ready_made(self, scores: Numbers, place: int) -> Numbers:
        species_names = [species.name for species in SPECIES]
        index = species_names.index(_READY_MADE_SPECIES[place])
        no_languages = dict.fromkeys(languages.OTHERS, 0)
        scores = {**scores, **no_languages, "species": index}
        # The species' own language comes first, and then as many others as INT allows.
        for language in (SPECIES[index].tongue, *languages.OTHERS):
            scores = self.turn_dial(scores, language, 1)
        return scores

    def kin(self, scores: Numbers) -> str:
        return species_of(scores).name

    def advance(self, dice: Dice, hero: Fighter, method: str, coins: int, milestones: int) -> Advance:
        return levels.advance(dice, hero, method, coins, milestones)


def _describe_changes(species: Species) -> str:
    changes = [f"{stat} {change:+d}" for stat, change in species.changes.items()]
    return ", ".join(changes) or "scores as rolled"


def _species_dial(species: Species) -> Dial:
    notes = [_describe_changes(species), *(MEANINGS[trait] for trait in species.sight)]
    return Dial("species", "Species", capital(species.name), tuple((note, True) for note in notes))


def _language_dial(scores: Numbers, language: str) -> Dial:
    is_known = language in languages.chosen(scores)
    note = (_LANGUAGE_USES[language], is_known)
    return Dial(language, language, "yes" if is_known else "no", (note,))


def _language_title(scores: Numbers) -> str:
    if born_modifier(scores, "INT") <= languages.UNLETTERED:
        return "Speaks Common simply, and cannot read"
    still_to_choose = languages.unspent(scores)
    if still_to_choose:
        return f"Common, and {counted(still_to_choose, 'language')} still to choose"
    if languages.chosen(scores):
        return "No more languages for this INT: swap one"
    return "INT allows only Common"
