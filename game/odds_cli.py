"""Defines the `pouches odds` commands. Each imports the rules only when it runs, and its docstring is its help."""

import json
from collections.abc import Iterable, Mapping
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, cast

import typer

from game.shell import AsJson

MOST_DICE = 16
MOST_HIT_DICE = 40
MOST_ARMOR = 100
MOST_SCORE = 40
MOST_LEVEL = 30
MOST_MODIFIER = 30
BAR_WIDTH = 30
LONGEST_FRACTION = 30
ROUNDS_TO_NEVER = 0.00005
ROUNDS_TO_ALWAYS = 0.99995

app = typer.Typer(no_args_is_help=True, help="Exact odds, from the code that the game plays by.")


class DieChoice(StrEnum):
    """Lists the values of `--die`. Each member has the name of its rule set."""

    d18 = "18"
    d20 = "20"


class ArmorChoice(StrEnum):
    none = "none"
    light = "light"
    medium = "medium"
    heavy = "heavy"


class WeaponChoice(StrEnum):
    unarmed = "unarmed"
    light = "light"
    one_handed = "one-handed"
    two_handed = "two-handed"
    heavy = "heavy"


DieOption = Annotated[DieChoice, typer.Option(help="The die that is rolled.")]
ModifierOption = Annotated[
    int, typer.Option(min=-MOST_MODIFIER, max=MOST_MODIFIER, metavar="N", help="All that is added to the roll.")
]


@app.command()
def attack(
    dice: Annotated[int, typer.Option(min=0, max=MOST_DICE, metavar="N", help="The attacker's Damage Dice.")],
    hit_dice: Annotated[
        int, typer.Option(min=1, max=MOST_HIT_DICE, metavar="N", help="The defender's current Hit Dice.")
    ],
    armor: Annotated[int, typer.Option(min=0, max=MOST_ARMOR, metavar="N", help="The defender's Armor Value.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Scrolls & Pouches: the wounds that an attack deals."""
    from game.content.library import Library
    from game.lab.questions import pool_attack

    rules = Library().rule_sets["pouches"]
    odds = pool_attack(rules, dice, hit_dice, armor).odds
    _print_damage(f"attack --dice {dice} --hit-dice {hit_dice} --armor {armor}", odds, as_json=as_json)


@app.command()
def check(
    score: Annotated[int, typer.Option(min=0, max=MOST_SCORE, metavar="N", help="The stat or skill.")],
    advantage: Annotated[bool, typer.Option("--advantage", help="Takes 2 off the roll.")] = False,
    disadvantage: Annotated[bool, typer.Option("--disadvantage", help="Adds 2 to the roll. The two cancel.")] = False,
    as_json: AsJson = False,
) -> None:
    """Scrolls & Pouches: the chance that 3d6 is lower than a score."""
    from game.content.library import Library
    from game.lab.questions import ADVANTAGE, DISADVANTAGE, PLAIN, roll_under

    question = f"check --score {score}"
    edge = PLAIN
    if advantage:
        question += " --advantage"
        edge += ADVANTAGE
    if disadvantage:
        question += " --disadvantage"
        edge += DISADVANTAGE
    rules = Library().rule_sets["pouches"]
    _print_success(question, roll_under(rules, score, edge).chance, as_json=as_json)


@app.command()
def d18_attack(
    armor: Annotated[ArmorChoice, typer.Option(case_sensitive=False, help="The target's armour.")],
    weapon: Annotated[WeaponChoice, typer.Option(case_sensitive=False, help="The attacker's weapon.")],
    die: DieOption = DieChoice.d18,
    shield: Annotated[bool, typer.Option("--shield", help="The target has a shield.")] = False,
    modifier: ModifierOption = 0,
    as_json: AsJson = False,
) -> None:
    """The d18 house rules: the damage that an attack deals. The modifier counts to hit and to damage."""
    from game.content.library import Library
    from game.lab.questions import table_attack

    question = f"d18-attack --die {die} --armor {armor}"
    if shield:
        question += " --shield"
    question += f" --modifier {modifier} --weapon {weapon}"
    rules = Library().rule_sets[die.name]
    odds = table_attack(rules, armor.value, modifier, weapon.value, shield=shield).odds
    _print_damage(question, odds, as_json=as_json)


@app.command()
def d18_save(
    level: Annotated[int, typer.Option(min=1, max=MOST_LEVEL, metavar="N", help="The hero's level.")],
    die: DieOption = DieChoice.d18,
    modifier: ModifierOption = 0,
    as_json: AsJson = False,
) -> None:
    """The d18 house rules: the chance of a save."""
    from game.content.library import Library
    from game.model.ruleset import Fighter
    from game.rules.d18.checks import D18Checks

    saves = cast(D18Checks, Library().rule_sets[die.name].checks)
    needed = saves.needed(Fighter("a hero", {"level": level}))
    chance = saves.odds_to_reach(modifier, needed)
    _print_success(f"d18-save --die {die} --level {level} --modifier {modifier}", chance, as_json=as_json)


def _print_damage(question: str, odds: Mapping[int, Fraction], *, as_json: bool) -> None:
    from game.rules.odds import mean

    if as_json:
        damage = {str(amount): str(chance) for amount, chance in odds.items()}
        typer.echo(json.dumps({"odds": question, "damage": damage}))
    else:
        _print_table("damage", odds.items())
        typer.echo(f"Mean damage: {float(mean(odds)):.2f}")


def _print_success(question: str, chance: Fraction, *, as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps({"odds": question, "success": str(chance)}))
    else:
        _print_table("outcome", (("success", chance), ("failure", 1 - chance)))


def _print_table(heading: str, chances: Iterable[tuple[object, Fraction]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    console = Console(highlight=False)
    table = Table(
        Column(heading, justify="right", no_wrap=True),
        Column("chance", justify="right", no_wrap=True),
        Column("", no_wrap=True),
        Column("exactly", overflow="fold"),
        box=None,
        pad_edge=False,
    )
    block = "#" if console.options.ascii_only else "█"
    for outcome, chance in chances:
        bar = block * round(chance * BAR_WIDTH)
        exactly = str(chance) if len(str(chance)) <= LONGEST_FRACTION else "see --json"
        table.add_row(str(outcome), _percentage(chance), bar, exactly)
    console.print(table)


def _percentage(chance: Fraction) -> str:
    """Writes a chance to two places. It never rounds a possibility to 0%, or a doubt to 100%."""
    if 0 < chance < ROUNDS_TO_NEVER:
        return "<0.01%"
    if ROUNDS_TO_ALWAYS <= chance < 1:
        return ">99.99%"
    return f"{float(chance):.2%}"
