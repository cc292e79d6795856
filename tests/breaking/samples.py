"""Sound files of every kind that the product reads."""

import json
from pathlib import Path

from tests.tools.test_importers import DONJON_CELLS, TABLE, one_page

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
_DONJON = {
    "cells": DONJON_CELLS,
    "settings": {"name": "Keep", "bleed": 1},
    "rooms": [
        None,
        {
            "id": "1",
            "contents": {"detail": {"monster": ["2 x Orc", "--", "Treasure: 5 gp"], "room_features": "Mould"}},
            "doors": {"east": [{"row": 0, "col": 2, "desc": "Trapped and Stuck Door", "trap": "Poison Gas Trap"}]},
        },
        {"id": 2},
    ],
    "egress": [{"row": 0, "col": 0, "dir": "north"}],
    "corridor_features": {"a": {"detail": "A smell", "marks": [{"row": 0, "col": 1}]}},
    "details": {"history": "Dwarves dug it.", "special": None},
    "wandering_monsters": {"1": "A cube"},
}
_WATABOU = one_page(
    *(3, 1, 5, 6, 4, 8),
    title="Pit",
    story="It is deep.",
    notes=[{"text": "A key on a hook.", "ref": "1", "pos": {"x": -2.5, "y": 0.5}}],
    water=[{"x": 0, "y": -1}],
    columns=[{"x": -3, "y": 0}],
)
IMPORTS = {"watabou.json": json.dumps(_WATABOU), "donjon.json": json.dumps(_DONJON), "donjon.txt": TABLE}
