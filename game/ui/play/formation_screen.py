"""Lets the player set the party's formation, by a preset or by moving heroes about a grid."""

from functools import partial

from pygame import FRect

from game.model.commands import SetFormation
from game.model.formation import FILES, PRESETS, RANKS, PresetKey, is_post
from game.model.geometry import FEET_PER_TILE, Point
from game.session.queries.formation import formation_of
from game.session.view.snapshots import HeroView
from game.ui.control.controller import PlayerController
from game.ui.kit import keymaps, palette
from game.ui.kit.actions import HERO_NUMBERS, Action, Press
from game.ui.kit.app import App
from game.ui.kit.controls import Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.sound import speaker
from game.ui.kit.widgets import draw_lines, draw_window

CELL = 80
PADDING = 28
SIDE_WIDTH = 250
PRESET_KEYS: dict[PresetKey, str] = {"open": "O", "wall": "S", "wedge": "W", "file": "F"}
OWN_TEXT = "Your own formation. A recruit takes the post of a hero who has fallen."
INSTRUCTIONS = f"Drag a hero, or pick one with 1 to 4 and move them with the arrows. A square is {FEET_PER_TILE} feet."


class FormationScreen(Screen):
    """Shows the posts from above, with the foes at the top. Each change counts at once."""

    overlay = True
    has_focus = False
    keymap = keymaps.MENU.with_orders(Action.FORMATION)

    def __init__(self, app: App, controller: PlayerController) -> None:
        super().__init__(app)
        self._controller = controller
        self._chosen = controller.view.leader.who.id
        self._is_dragging = False
        self._cells: dict[Point, FRect] = {}

    @property
    def _posts(self) -> dict[int, Point]:
        return formation_of(self._controller.session)[1]

    def _set(self, command: SetFormation) -> None:
        self._controller.order(command)
        self._controller.catch_up()

    def _move_chosen(self, post: Point) -> None:
        """Moves the chosen hero. Anyone who was at that post changes places with them."""
        formation, posts = formation_of(self._controller.session)
        if not is_post(post) or post == posts[self._chosen]:
            return
        if other := self._holder_of(post):
            posts[other] = posts[self._chosen]
        posts[self._chosen] = post
        speaker.play("click")
        self._set(SetFormation(formation.preset, tuple(posts.items())))

    def _holder_of(self, post: Point) -> int | None:
        return next((hero for hero, held in self._posts.items() if held == post), None)

    # Input

    def on_action(self, press: Press) -> None:
        heroes = self._controller.view.roster
        if press.direction:
            self._move_chosen(self._posts[self._chosen].plus(press.direction))
        elif press.action in HERO_NUMBERS:
            numbered = (hero.who.id for hero in heroes if hero.number == HERO_NUMBERS[press.action])
            self._chosen = next(numbered, self._chosen)
        elif press.action is Action.NEXT:
            ids = [hero.who.id for hero in heroes]
            self._chosen = ids[(ids.index(self._chosen) + 1) % len(ids)]
        elif press.action in (Action.CONFIRM, Action.FORMATION):
            super().on_action(Press(Action.CANCEL, press.repeat))
        else:
            super().on_action(press)

    def _pointed_post(self) -> Point | None:
        return next((post for post, cell in self._cells.items() if self.controls.is_over(cell)), None)

    def on_click(self, action: Action) -> None:
        post = self._pointed_post()
        if post is None or action is not Action.CLICK:
            super().on_click(action)
        elif hero := self._holder_of(post):
            self._chosen = hero
            self._is_dragging = True
        else:
            self._move_chosen(post)

    def on_release(self) -> None:
        post = self._pointed_post()
        if self._is_dragging and post is not None:
            self._move_chosen(post)
        self._is_dragging = False

    # Drawing

    def draw(self, paint: Painter) -> None:
        grid_width = CELL * len(FILES)
        grid_height = CELL * len(RANKS)
        box = draw_window(paint, grid_width + SIDE_WIDTH + 3 * PADDING, grid_height + 156, "Formation")
        grid = FRect(box.left + PADDING, box.top + 100, grid_width, grid_height)
        _draw_facing(paint, grid)
        self._draw_side(paint, FRect(grid.right + PADDING, grid.top, SIDE_WIDTH, grid.height))
        paint.text(INSTRUCTIONS, (box.centerx, box.bottom - 28), palette.DIM, anchor="center", within=box.width - 40)
        self._draw_grid(paint, grid)

    def _draw_grid(self, paint: Painter, grid: FRect) -> None:
        for column, x in enumerate(FILES):
            for y in RANKS:
                cell = FRect(grid.left + column * CELL, grid.top + y * CELL, CELL, CELL)
                self._cells[Point(x, y)] = cell
                self.controls.add(Hotspot(cell))
                paint.box(cell.inflate(-4, -4), palette.HOVER if self.controls.is_over(cell) else palette.PANEL, None)
        posts = self._posts
        # The chosen hero comes last, so as to be dragged over the others.
        for hero in sorted(self._controller.view.heroes, key=lambda hero: hero.who.id == self._chosen):
            is_chosen = hero.who.id == self._chosen
            token = self._cells[posts[hero.who.id]].inflate(-4, -4)
            pointer = self.controls.pointer
            if is_chosen and self._is_dragging and pointer and not self.controls.is_over(token):
                token.center = pointer
            _draw_token(paint, token, hero, is_chosen=is_chosen)

    def _draw_side(self, paint: Painter, side: FRect) -> None:
        formation, _ = formation_of(self._controller.session)
        y = side.top + 2
        for key, preset in PRESETS.items():
            is_in_use = key == formation.preset and not formation.posts
            choose = partial(self._set, SetFormation(key))
            button = FRect(side.left, y, side.width, 38)
            self.controls.button(paint, button, preset.name, choose, PRESET_KEYS[key], chosen=is_in_use)
            y += 44
        text = OWN_TEXT if formation.posts else PRESETS[formation.preset].text
        draw_lines(paint, text, FRect(side.left, y + 4, side.width, 84), size=15, top=True)
        done = FRect(side.left, side.bottom - 40, side.width, 38)
        self.controls.button(paint, done, "Done", self.app.pop, Action.CANCEL)


def _draw_facing(paint: Painter, grid: FRect) -> None:
    y = grid.top - 16
    words = paint.text("The foes are this way", (grid.centerx, y), palette.BAD, anchor="center")
    for x in words.left - 18, words.right + 18:
        paint.polygon([(x, y - 7), (x - 7, y + 6), (x + 7, y + 6)], palette.BAD)


def _draw_token(paint: Painter, token: FRect, hero: HeroView, *, is_chosen: bool) -> None:
    paint.box(token, palette.RAISED, palette.GOLD if is_chosen else palette.EDGE)
    paint.icon(hero.who.sprite, (token.centerx, token.top + 22), 32)
    paint.text(str(hero.number), (token.left + 7, token.top + 12), palette.GOLD, 13, "bold")
    within = token.width - 6
    paint.text(hero.who.name, (token.centerx, token.bottom - 27), size=13, anchor="center", within=within)
    weapon = hero.wielded.weapon.name
    paint.text(weapon, (token.centerx, token.bottom - 12), palette.DIM, 12, anchor="center", within=within)
