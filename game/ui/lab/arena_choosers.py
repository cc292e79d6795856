"""Asks which hero, monster or item to add to the arena."""

from collections.abc import Callable

from game.content.library import Edition
from game.content.party import HeroDraft, outfitted
from game.lab.arena import SIDES, ArenaPiece, hero_piece
from game.lab.roster import Champion, from_recruit, ready_made_champions, saved_champions
from game.model.words import sentence, tally
from game.ui.heroes.maker import HeroScreen
from game.ui.kit.app import App
from game.ui.kit.chooser import Chooser, Option
from game.ui.lab.listings import item_options, monster_options


def pick_hero(app: App, edition: Edition, add: Callable[[ArenaPiece], object]) -> None:
    """Offers the ready-made heroes, those of saved games, and the making of a new one."""

    def keep(made: HeroDraft) -> None:
        recruit = outfitted(made, edition.rules, edition.catalogue)
        add(hero_piece(from_recruit(app.library, recruit, edition.rules, "your own")))

    def choose(champion: Champion | None) -> None:
        if champion:
            add(hero_piece(champion))
        else:
            app.push(HeroScreen(app, edition.name, 0, None, [], keep))

    options: list[Option[Champion | None]] = []
    options.append(Option(None, "die", "Make your own", text=f"Roll a hero under {edition.rules.title}."))
    for champion in (*ready_made_champions(app.library), *saved_champions(app.library)):
        gear = sentence(tally(edition.catalogue.items[key].name for key in champion.gear))
        options.append(Option(champion, champion.look, f"{champion.name}, {champion.role}", text=gear))
    app.push(Chooser(app, "Add a hero", options, choose))


def pick_monster(app: App, edition: Edition, add: Callable[[ArenaPiece], object]) -> None:
    """Offers every monster."""

    def choose(kind: str) -> None:
        add(ArenaPiece(SIDES["monster"], "monster", kind))

    app.push(Chooser(app, "Add a monster", monster_options(edition), choose))


def pick_item(app: App, edition: Edition, add: Callable[[ArenaPiece], object]) -> None:
    """Offers every item."""

    def choose(kind: str) -> None:
        add(ArenaPiece(SIDES["item"], "item", kind))

    app.push(Chooser(app, "Lay an item on the floor", item_options(edition), choose))
