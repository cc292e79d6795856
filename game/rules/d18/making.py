"""The choices in making a hero: species and languages."""

from game.model.ruleset import Choices, Dial, Numbers
from game.model.traits import MEANINGS
from game.model.words import capital, counted, joined, sentence
from game.rules.d18 import languages
from game.rules.d18.heroes import modifier_for
from game.rules.d18.species import SPECIES, born_with, species_of

_READY_MADE = ("dwarf", "elf", "human", "halfling")
_WRITTEN_ON = {
    "Old Imperial": "most scrolls; steles; the talking dead",
    "Elvish": "some scrolls; leaf-stones",
    "Dwarvish": "some scrolls; runestones",
    "Goblin": "parley with goblins",
}


def choices(scores: Numbers) -> Choices:
    species, left = species_of(scores), languages.unspent(scores)
    changes = ", ".join(f"{stat} {change:+d}" for stat, change in species.changes.items()) or "scores as rolled"
    notes = (changes, *(MEANINGS[trait] for trait in species.sight))
    dials = [Dial("species", "Species", capital(species.name), tuple((note, True) for note in notes))]
    for language in languages.OTHERS:
        known = bool(scores.get(language))
        dials.append(Dial(language, language, "yes" if known else "no", ((_WRITTEN_ON[language], known),)))
    tongues = [languages.COMMON, *(language for language in languages.OTHERS if scores.get(language))]
    unlettered = modifier_for(born_with(scores, "INT")) <= languages.UNLETTERED
    title = (
        "Speaks Common simply, and cannot read"
        if unlettered
        else f"Common, and {counted(left, 'language')} still to choose"
        if left
        else "No more languages for this INT: swap one"
        if len(tongues) > 1
        else "INT allows only Common"
    )
    return Choices(title, tuple(dials), left, f"{sentence(changes)} Speaks {joined(tongues)}.")


def turn_dial(scores: Numbers, key: str, by: int) -> Numbers:
    if key == "species":
        return {**scores, key: (scores.get(key, 0) + by) % len(SPECIES)}
    value = scores.get(key, 0) + by
    allowed = key in languages.OTHERS and value in (0, 1) and by <= languages.unspent(scores)
    return {**scores, key: value} if allowed else scores


def ready_made(scores: Numbers, place: int) -> Numbers:
    index = [species.name for species in SPECIES].index(_READY_MADE[place])
    scores = {**scores, **dict.fromkeys(languages.OTHERS, 0), "species": index}
    for language in (SPECIES[index].tongue, *languages.OTHERS):
        scores = turn_dial(scores, language, 1)
    return scores


def kin(scores: Numbers) -> str:
    return species_of(scores).name
