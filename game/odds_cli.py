"""The `pouches odds` commands. Each imports the rules only when it runs."""

import json
from collections.abc import Iterable, Mapping
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

import typer

from game.shell import AsJson

MOST_DICE, MOST_HIT_DICE, MOST_ARMOR, MOST_SCORE, MOST_LEVEL, MOST_MODIFIER = 16, 40, 100, 40, 30, 30
BAR_WIDTH, LONGEST_FRACTION = 30, 30

app = typer.Typer(no_args_is_help=True, help="Exact odds, from the code that the game plays by.")


class BigDie(StrEnum):
    d18 = "18"
    d20 = "20"


class Armor(StrEnum):
    none = "none"
    light = "light"
    medium = "medium"
    heavy = "heavy"


class WeaponClass(StrEnum):
    unarmed = "unarmed"
    light = "light"
    one_handed = "one-handed"
    two_handed = "two-handed"
    heavy = "heavy"


DieOption = Annotated[BigDie, typer.Option(help="The die that is rolled.")]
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

    _damage(
        f"attack --dice {dice} --hit-dice {hit_dice} --armor {armor}",
        pool_attack(Library().rule_sets["pouches"], dice, hit_dice, armor).odds,
        as_json=as_json,
    )


@app.command()
def check(
    score: Annotated[int, typer.Option(min=0, max=MOST_SCORE, metavar="N", help="The stat or skill.")],
    advantage: Annotated[bool, typer.Option("--advantage", help="Takes 2 off the roll.")] = False,
    disadvantage: Annotated[bool, typer.Option("--disadvantage", help="Adds 2 to the roll. The two cancel.")] = False,
    as_json: AsJson = False,
) -> None:
    """Scrolls & Pouches: the chance that 3d6 is lower than a score."""
    from game.content.library import Library
    from game.lab.questions import roll_under

    _success(
        f"check --score {score}{' --advantage' * advantage}{' --disadvantage' * disadvantage}",
        roll_under(Library().rule_sets["pouches"], score, advantage - disadvantage).chance,
        as_json=as_json,
    )


@app.command()
def d18_attack(
    armor: Annotated[Armor, typer.Option(case_sensitive=False, help="The target's armour.")],
    weapon: Annotated[WeaponClass, typer.Option(case_sensitive=False, help="The attacker's weapon.")],
    die: DieOption = BigDie.d18,
    shield: Annotated[bool, typer.Option("--shield", help="The target has a shield.")] = False,
    modifier: ModifierOption = 0,
    as_json: AsJson = False,
) -> None:
    """The d18 house rules: the damage that an attack deals. The modifier counts to hit and to damage."""
    from game.content.library import Library
    from game.lab.questions import table_attack

    _damage(
        f"d18-attack --die {die} --armor {armor}{' --shield' * shield} --modifier {modifier} --weapon {weapon}",
        table_attack(Library().rule_sets[f"d{die}"], armor.value, modifier, weapon.value, shield=shield).odds,
        as_json=as_json,
    )


@app.command()
def d18_save(
    level: Annotated[int, typer.Option(min=1, max=MOST_LEVEL, metavar="N", help="The hero's level.")],
    die: DieOption = BigDie.d18,
    modifier: ModifierOption = 0,
    as_json: AsJson = False,
) -> None:
    """The d18 house rules: the chance of a save."""
    from game.model.ruleset import Fighter
    from game.rules.d18.checks import needed, odds_to_reach
    from game.rules.d18.die import D18, D20

    rolled = {18: D18, 20: D20}[int(die)]
    _success(
        f"d18-save --die {die} --level {level} --modifier {modifier}",
        odds_to_reach(rolled, modifier, needed(rolled, Fighter("", {"level": level}))),
        as_json=as_json,
    )


def _damage(question: str, odds: Mapping[int, Fraction], *, as_json: bool) -> None:
    if as_json:
        typer.echo(
            json.dumps({"odds": question, "damage": {str(amount): str(chance) for amount, chance in odds.items()}})
        )
        return
    from game.rules.odds import mean

    _table("damage", odds.items())
    typer.echo(f"Mean damage: {float(mean(odds)):.2f}")


def _success(question: str, chance: Fraction, *, as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps({"odds": question, "success": str(chance)}))
    else:
        _table("outcome", (("success", chance), ("failure", 1 - chance)))


def _table(outcomes: str, chances: Iterable[tuple[object, Fraction]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    console = Console(highlight=False)
    table = Table(
        Column(outcomes, justify="right", no_wrap=True),
        Column("chance", justify="right", no_wrap=True),
        Column("", no_wrap=True),
        Column("exactly", overflow="fold"),
        box=None,
        pad_edge=False,
    )
    for outcome, chance in chances:
        exactly = str(chance) if len(str(chance)) <= LONGEST_FRACTION else "see --json"
        share = "<0.01%" if 0 < chance < 0.00005 else ">99.99%" if 0.99995 <= chance < 1 else f"{float(chance):.2%}"
        table.add_row(
            str(outcome), share, ("#" if console.options.ascii_only else "█") * round(chance * BAR_WIDTH), exactly
        )
    console.print(table)
