"""Sets up an encounter: who stands where, with what."""

from functools import partial
from itertools import accumulate
from typing import Literal

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.content.party import HeroDraft, outfitted
from game.content.shipped import RULE_SETS, level_catalogue, shipped_catalogue
from game.lab.arena import (
    GROUNDS,
    MOST_HEROES,
    MOST_LEVEL,
    MOST_PIECES,
    SIDES,
    Encounter,
    Piece,
    arena_floor,
    first_encounter,
    staged,
)
from game.lab.roster import Champion, from_recruit, ready_made_champions, saved_champions
from game.lab.staging import SEED
from game.model.events import CreatureSnapshot
from game.model.geometry import Point
from game.model.words import sentence, tally
from game.session.session import random_seed
from game.ui.heroes.maker import HeroScreen
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.chooser import Chooser, Option
from game.ui.kit.keys import Key
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.settings import Settings
from game.ui.kit.way_out import WayOut
from game.ui.lab.duel import DuelScreen
from game.ui.lab.fight import FightScreen
from game.ui.lab.listings import item_options, monster_options
from game.ui.lab.piece import PiecePanel
from game.ui.lab.rates import FIGHTS, Rates
from game.ui.lessons.theatre import Theatre
from game.ui.world.actors import Actor
from game.ui.world.marks import Marks

SIDE = 330


class ArenaScreen(Screen):
    has_focus = False
    idle_rate = 10

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rules_name, self._dragging, self._notice = "pouches", False, ""
        self.rates: Rates | None = None
        self.encounter, self.selected = first_encounter(), 0
        self._set(self.encounter)

    @property
    def _piece(self) -> Piece | None:
        return self.encounter.pieces[self.selected] if self.selected < len(self.encounter.pieces) else None

    @property
    def _compared(self) -> tuple[str, str]:
        return "pouches", "d20" if self._rules_name == "d20" else "d18"

    def on_close(self) -> None:
        if self.rates:
            self.rates.batch.stop()
        self.rates = None

    def _set(self, encounter: Encounter) -> None:
        """With no hero there is no session, so a stand-in lights the floor."""
        self.on_close()
        self.encounter, self._notice = encounter, ""
        self.selected = max(0, min(self.selected, len(encounter.pieces) - 1))
        lit = (
            encounter
            if encounter.of("hero")
            else encounter.adding(Piece(SIDES["hero"], "hero", hero=ready_made_champions()[0]))
        )
        self._session = staged(lit, self._rules_name, SEED)
        self._theatre = Theatre(self._session, arena_floor(encounter.ground).size, Settings())
        actors = self._theatre.animator.stage.actors
        if lit is not encounter:
            actors.clear()
        for index, piece in enumerate(encounter.of("monster"), 1):
            sprite = shipped_catalogue(self._rules_name).monsters[piece.kind].sprite
            actors[-index] = Actor(
                CreatureSnapshot(-index, piece.kind, sprite, piece.at, False, 1, 1), Vector2(piece.at), mirrored=True
            )

    def _change(self, piece: Piece | None) -> None:
        """Replaces or removes the selected piece."""
        pieces = self.encounter.pieces
        self._set(
            replace(
                self.encounter, pieces=(*pieces[: self.selected], *filter(None, [piece]), *pieces[self.selected + 1 :])
            )
        )

    def _add(self, piece: Piece) -> None:
        if len(self.encounter.pieces) >= MOST_PIECES:
            self._notice = f"The arena holds {MOST_PIECES} pieces at most."
        else:
            self.selected = len(self.encounter.pieces)
            self._set(self.encounter.adding(piece))

    def _move_to(self, at: Point) -> None:
        if (piece := self._piece) and at in self.encounter.free_tiles():
            self._change(replace(piece, at=at))

    def _pick_hero(self) -> None:
        options: list[Option[Champion | None]] = [
            Option(None, "die", "Make your own", text=f"Roll a hero under {RULE_SETS[self._rules_name].title}.")
        ]
        options += [
            Option(
                hero,
                hero.look,
                f"{hero.name}, {hero.role}",
                text=sentence(tally(level_catalogue().items[key].name for key in hero.gear)),
            )
            for hero in (*ready_made_champions(), *saved_champions())
        ]
        self.app.push(Chooser(self.app, "Add a hero", options, self._add_hero))

    def _add_hero(self, hero: Champion | None) -> None:
        def keep(made: HeroDraft) -> None:
            recruit = outfitted(made, RULE_SETS[self._rules_name], shipped_catalogue(self._rules_name))
            self._add_hero(from_recruit(recruit, self._rules_name, "your own"))

        if hero:
            self._add(Piece(SIDES["hero"], "hero", hero=hero))
        else:
            self.app.push(HeroScreen(self.app, self._rules_name, 0, None, [], keep))

    def _pick(self, sort: Literal["monster", "item"]) -> None:
        options = (monster_options if sort == "monster" else item_options)(self._rules_name)
        self.app.push(
            Chooser(
                self.app,
                "Add a monster" if sort == "monster" else "Lay an item on the floor",
                options,
                lambda kind: self._add(Piece(SIDES[sort], sort, kind)),
            )
        )

    def _next_rules(self) -> None:
        names = list(RULE_SETS)
        self._rules_name = names[(names.index(self._rules_name) + 1) % len(names)]
        self._set(self.encounter)

    def _next_ground(self) -> None:
        names = list(GROUNDS)
        self._set(self.encounter.on(names[(names.index(self.encounter.ground) + 1) % len(names)]))

    def _next_level(self) -> None:
        self._set(replace(self.encounter, level=self.encounter.level % MOST_LEVEL + 1))

    def _count_wins(self) -> Rates:
        self.on_close()
        self.rates = Rates(self.encounter, self._compared)
        return self.rates

    def _side_by_side(self) -> None:
        self.app.push(DuelScreen(self.app, self.encounter, self._compared, self.rates or self._count_wins()))

    def _fight(self) -> None:
        self.app.push(
            FightScreen(
                self.app,
                self.encounter,
                self._rules_name,
                WayOut.back_to(self, "Back to the arena"),
                seed=random_seed(),
            )
        )

    def update(self, seconds: float) -> None:
        self._theatre.update(seconds)

    def on_key(self, key: Key) -> None:
        if key.direction and (piece := self._piece):
            free, line = self.encounter.free_tiles(), accumulate([key.direction] * 20, Point.plus, initial=piece.at)
            self._move_to(next((at for at in line if at in free), piece.at))
        elif key.name == "Tab":
            self.selected = (self.selected + 1) % max(1, len(self.encounter.pieces))
        else:
            super().on_key(key._replace(name="Del") if key.name == "Backspace" else key)

    def _pointed(self) -> Point | None:
        pointer, camera = self.controls.pointer, self._theatre.camera
        pixel = pointer and self.app.paint.to_pixel(pointer)
        return camera.tile_under(pixel) if pixel and camera.area.collidepoint(pixel) else None

    def on_click(self, action: Action) -> None:
        places = [piece.at for piece in self.encounter.pieces]
        if not (at := self._pointed()):
            super().on_click(action)
        elif at not in places:
            self._move_to(at)
        else:
            self.selected, self._dragging = places.index(at), action is Action.CLICK
            if action is Action.RIGHT_CLICK:
                self._change(None)

    def on_release(self) -> None:
        if self._dragging and (at := self._pointed()):
            self._move_to(at)
        self._dragging = False

    def draw(self, paint: Painter) -> None:
        bounds, button, encounter = paint.bounds, self.controls.button, self.encounter
        paint.fill(bounds, palette.BACKDROP)
        paint.text("Arena", (14, 28), palette.GOLD, 28, "title")
        scene = FRect(12, 56, bounds.width - SIDE - 34, bounds.height - 268)
        settings = (
            (RULE_SETS[self._rules_name].title, self._next_rules, "R"),
            (f"Ground: {encounter.ground}", self._next_ground, "G"),
            (f"d18 heroes’ level: {encounter.level}", self._next_level, "V"),
        )
        for index, (label, press, key) in enumerate(settings):
            button(paint, FRect(scene.right + 6 - (3 - index) * 226, 10, 220, 36), label, press, key)
        button(paint, FRect(bounds.right - 142, 10, 130, 36), "Close", self.app.pop, "Esc")
        self._theatre.draw(paint, scene)
        marks = Marks(paint, self._theatre.camera)
        if (at := self._pointed()) and at in encounter.free_tiles() and self._piece:
            marks.brackets(at, palette.DIM)
        if self._piece:
            marks.brackets(self._piece.at, palette.GOLD)
        adders = (
            ("Add a hero", self._pick_hero if len(encounter.of("hero")) < MOST_HEROES else None, "A"),
            ("Add a monster", partial(self._pick, "monster"), "M"),
            ("Add an item", partial(self._pick, "item"), "I"),
            ("Clear all", lambda: self._set(replace(self.encounter, pieces=())), "X"),
        )
        for index, (label, add, key) in enumerate(adders):
            button(paint, FRect(scene.left + index * 146, scene.bottom + 10, 140, 38), label, add, key)
        note = self._notice or encounter.lacks or "Drag a piece, or use Tab and the arrows."
        paint.text(
            note,
            (scene.left + 590, scene.bottom + 29),
            palette.GOLD if self._notice or encounter.lacks else palette.DIM,
            14,
            within=scene.width - 592,
        )
        PiecePanel(self, self._session, self._change, self._add).draw(
            paint, FRect(scene.right + 10, scene.top, SIDE, scene.height + 48), self._piece
        )
        self._draw_outcomes(paint, FRect(12, scene.bottom + 58, bounds.width - 24, 142))

    def _draw_outcomes(self, paint: Painter, rect: FRect) -> None:
        paint.box(rect)
        ways = (
            ("Fight it by hand", self._fight, "F"),
            ("Watch both, side by side", self._side_by_side, "S"),
            (f"Play it {FIGHTS} times", self._count_wins, "W"),
        )
        for index, (label, press, key) in enumerate(ways):
            self.controls.button(
                paint,
                FRect(rect.left + 10, rect.top + 10 + index * 42, 270, 38),
                label,
                None if self.encounter.lacks else press,
                key,
                size=16,
            )
        width = (rect.width - 300) / 2
        for index, name in enumerate(self._compared if self.rates else ()):
            assert self.rates
            self.rates.draw(paint, FRect(rect.left + 304 + index * width, rect.top + 22, width - 30, 70), name)
        how = "Heroes fight as auto-fight does, and use potions and magic when that pays."
        paint.text(
            how if self.rates else "Who would win? Have it played many times under both rule sets.",
            (rect.left + 304, rect.bottom - 26 if self.rates else rect.centery),
            palette.FAINT if self.rates else palette.DIM,
            14 if self.rates else 17,
        )
