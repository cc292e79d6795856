"""Draws the arena's panel for the selected hero, monster or item."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.lab.arena import MOST_GEAR, ArenaPiece
from game.model.items import ItemKind
from game.model.words import capital, sentence
from game.session.queries import advice, gear
from game.session.session import Session
from game.session.view.snapshots import HeroView
from game.ui.hud import cards
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.chooser import Chooser
from game.ui.kit.controls import Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.tooltips import TipLine
from game.ui.kit.widgets import draw_lines
from game.ui.lab.listings import item_options
from game.ui.world.actors import portrait


class _PieceTitle(NamedTuple):
    """Holds what the top of the panel shows."""

    icon: str | tuple[str, ...]
    name: str
    numbers: str


class PiecePanel:
    """Describes a piece, with the buttons that change, copy or remove it."""

    def __init__(
        self,
        screen: Screen,
        session: Session,
        change: Callable[[ArenaPiece | None], object],
        add: Callable[[ArenaPiece], object],
    ) -> None:
        self._app = screen.app
        self._controls = screen.controls
        self._session = session
        self._edition = screen.app.library.edition(session.rules_name)
        self._change = change
        self._add = add

    def _set_gear(self, piece: ArenaPiece, keys: Iterable[str]) -> None:
        assert piece.hero
        self._change(replace(piece, hero=replace(piece.hero, gear=tuple(keys))))

    def _pick_gear(self, piece: ArenaPiece, held: tuple[str, ...]) -> None:
        """Offers every item. The one chosen is worn in place of what was there, which stays as a spare."""

        def give(key: str) -> None:
            self._set_gear(piece, (key, *held))

        self._app.push(Chooser(self._app, "Give an item", item_options(self._edition), give))

    def draw(self, paint: Painter, rect: FRect, piece: ArenaPiece | None) -> None:
        """Draws the panel, which is empty when there is no piece."""
        paint.box(rect)
        if not piece:
            return
        body = FRect(rect.left + 14, rect.top + 78, rect.width - 28, 200)
        button = FRect(rect.left + 10, rect.bottom - 46, 152, 36)
        hero = self._session.view.hero_at(piece.at)
        if piece.hero and hero:
            title = self._hero_title(hero)
            held = piece.hero.gear
            self._draw_hero(paint, body, piece, hero)
            give = partial(self._pick_gear, piece, held) if len(held) < MOST_GEAR else None
            self._controls.button(paint, button, "Give an item", give, "E")
        else:
            title, text = self._describe(piece)
            draw_lines(paint, text, body, palette.DIM, 16, top=True)
            self._controls.button(paint, button, "Another", partial(self._add, piece), "C")
        paint.icon(title.icon, (rect.left + 40, rect.top + 40), 48)
        paint.text(title.name, (rect.left + 76, rect.top + 28), size=19, face="bold", within=rect.width - 86)
        paint.text(title.numbers, (rect.left + 76, rect.top + 53), palette.GOLD, within=rect.width - 86)
        self._controls.button(paint, button.move(158, 0), "Remove", partial(self._change, None), Action.DELETE)

    def _hero_title(self, hero: HeroView) -> _PieceTitle:
        rules = self._edition.rules
        numbers = f"{hero.who.health} {rules.sheet.health_unit} · {cards.summary(rules, hero)}"
        return _PieceTitle(portrait(hero), hero.who.name, numbers)

    def _describe(self, piece: ArenaPiece) -> tuple[_PieceTitle, str]:
        """Returns the title and the text for a monster or an item."""
        rules = self._edition.rules
        if piece.sort == "monster":
            monster = self._edition.catalogue.monsters[piece.kind]
            title = _PieceTitle(monster.sprite, capital(monster.name), advice.monster_numbers(rules, monster))
            return title, f"{sentence(', '.join(monster.tags))} {monster.text}"
        item = self._edition.catalogue.items[piece.kind]
        return _PieceTitle(item.emblem, item.heading, "on the floor"), advice.describe(rules, item)

    def _draw_hero(self, paint: Painter, rect: FRect, piece: ArenaPiece, hero: HeroView) -> None:
        assert piece.hero
        stats = ", ".join(f"{stat} {value}" for stat, value in self._edition.rules.sheet.stats(hero.fighter))
        draw_lines(paint, stats, FRect(rect.topleft, (rect.width, 38)), palette.DIM, top=True)
        keys = piece.hero.gear
        for index, key in enumerate(keys[:MOST_GEAR]):
            line = FRect(rect.left - 4, rect.top + 46 + index * 40, rect.width + 8, 36)
            self._draw_item(paint, line, hero, self._edition.catalogue.items[key])
            drop = partial(self._set_gear, piece, keys[:index] + keys[index + 1 :])
            button = FRect(line.right - 78, line.top + 3, 78, 30)
            self._controls.button(paint, button, "Drop", drop, str(index + 1), size=13)

    def _draw_item(self, paint: Painter, line: FRect, hero: HeroView, kind: ItemKind) -> None:
        carried = [item for item in hero.items if item.kind.key == kind.key]
        tip = list(cards.item_tip(self._edition.rules, kind))
        trouble = ""
        if not carried:
            trouble = " (no room)"
        elif kind.place and not any(item.worn for item in carried):
            trouble = " (not in use)"
            tip.append(TipLine(self._why_unused(hero, carried[0].id), palette.BAD))
        ink = palette.BAD if trouble else palette.TEXT
        paint.icon(kind.emblem, (line.left + 18, line.centery), 32)
        paint.text(kind.heading + trouble, (line.left + 40, line.centery), ink, within=line.width - 122)
        self._controls.add(Hotspot(line, tip=tip))

    def _why_unused(self, hero: HeroView, item: int) -> str:
        fitting = gear.try_on(self._session, hero.who.id, item)
        if fitting.verdict == "unusable":
            return fitting.summary
        return "Something listed above it takes its place, or its hand."
