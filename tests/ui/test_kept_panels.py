from random import Random

from game.session.session import Session
from tests.library import LIBRARY
from tests.ui.driver import afresh


def test_kept_panels_look_just_as_fresh_ones_do(game, rules):
    rng, fought = Random(1), False
    game.play(Session.begin(LIBRARY.edition(rules), 3))
    for _ in range(70):
        if game.showing != "PlayScreen":
            game.tap("Esc")
        elif not game.screen.busy:
            game.tap("Tab" if game.view.fight else rng.choice("XXXST"))
        game.hover((rng.randrange(1280), rng.randrange(720)))
        game.app.frame(rng.choice((0.05, 0.3, 2)))
        game.app.draw()
        kept, fought = game.pixels(), fought or bool(game.view.fight)
        with afresh():
            game.app.draw()
        assert game.pixels() == kept
    assert fought
