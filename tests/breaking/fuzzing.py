"""Opens damaged files under a memory cap, and uses those that open. Each loader returns the refusal, if any.

python -m tests.breaking.fuzzing FOLDER COUNT SEED [LOADER...]
"""

import json
import os
import resource
import shutil
import signal
import sys
import traceback
import warnings
from collections import Counter
from pathlib import Path
from random import Random

from typer.testing import CliRunner

from game.dungeon.files.reading import read_level
from game.dungeon.files.screening import LevelError
from game.model.commands import EndTurn, Search, ToggleTorch, Wait
from game.session import adventures
from game.session.saves import records, snapshot
from game.session.saves.reports import recording_from, write_report
from game.session.saves.slots import Slot
from game.session.session import Session
from game.session.storage import home
from game.ui.book.journal import open_journal
from game.ui.kit.window import open_window
from game.ui.kit.window_size import SMALLEST_WINDOW
from game.ui.menus import navigation
from tests.breaking.mutating import in_a_save, in_a_table, in_bytes, in_json, in_xml
from tests.breaking.samples import FIXTURES, IMPORTS
from tests.levels import CATALOGUE
from tests.library import LIBRARY, level_catalogue
from tests.players import any_command
from tests.ui.driver import Driver
from tools.cli import app as tools
from tools.editor.document import EditorDocument
from tools.editor.screen import start_editor
from tools.importers import import_map
from tools.levels.writing import as_tmx

MOST_MEMORY, MOST_CPU_SECONDS = 2**30, 10


class Hang(BaseException):
    """No loader may take it for a fault of the file."""


def show(game, *keys):
    for key in keys:
        game.tap(key)
    game.app.frame(0.1)


def take_a_turn(session):
    view = session.view
    for command in [EndTurn(hero.who.id) for hero in view.heroes] if view.fight else [Wait()]:
        session.submit(command)
    snapshot.encode(session)


def save(game, path):
    session, damaged = Slot(path.parent).load(LIBRARY)
    if damaged:
        return damaged[0][1]
    navigation.play(game.app, session)
    show(game)
    show(game, "I")
    game.app.quit()
    return take_a_turn(session)


def settings(game, path):
    if game.app.settings.trouble:
        return game.app.settings.trouble
    navigation.show_title(game.app)
    show(game, "S")
    navigation.play(game.app, snapshot.decode((FIXTURES / "adventure.save").read_bytes(), LIBRARY))
    show(game, "W", "?")
    return game.app.settings.save()


def record(game, path):
    navigation.show_title(game.app)
    for tab in "Campaigns", "Monsters", "Items":
        open_journal(game.app, None, tab)
        show(game)
    return " ".join(records.read_all()[1])


def draft(game, path):
    before = path.read_bytes()
    start_editor(game.app, None, None)
    show(game)
    if game.screen.title != "Unsaved work was found":
        assert path.read_bytes() == before
        notice = game.app.screens[0]._notice
        assert path.name in notice
        return notice
    show(game, "R")
    return edit(game)


def edit(game):
    game.settle()
    as_tmx(game.screen.bench.blueprint, CATALOGUE)
    show(game, "F5")


def report(game, path):
    result = CliRunner().invoke(tools, ["replay", str(path)], catch_exceptions=False)
    return result.exit_code and result.output


def level(game, path):
    shutil.copy(FIXTURES / "below.tmx", path.parent)
    adventures.listings()
    try:
        start_editor(game.app, path, EditorDocument(read_level(path, level_catalogue()), CATALOGUE, path, saved=True))
        edit(game)
        take_a_turn(adventures.begin(LIBRARY.edition("d18"), 1, adventures.playable_floors(path, level_catalogue())))
    except LevelError as error:
        assert str(path.parent) in str(error)
        return str(error)
    return None


def imported(game, path):
    try:
        blueprint, _ = import_map(path, CATALOGUE, 1, 1)
    except LevelError as error:
        assert str(path) in str(error)
        return str(error)
    as_tmx(blueprint, CATALOGUE)
    return take_a_turn(adventures.begin(LIBRARY.edition("pouches"), 1, [blueprint]))


def a_report():
    session = Session.begin(LIBRARY.edition("pouches"), 7)
    session.recording = recording_from(session)
    leader = session.view.leader.who.id
    for command in ToggleTorch(), Search(), EndTurn(leader), Wait():
        session.submit(command)
    chaos = Random(0)
    for _ in range(12):
        session.submit(any_command(chaos, session))
    return write_report(ZeroDivisionError("oops"), session.recording).read_bytes()


def loaders():
    """By name: how it is used, where its file goes, a sound file, and how to damage that."""

    def kept(name):
        return (FIXTURES / name).read_bytes()

    saves = "campaign-pouches", "campaign-d18", "adventure"
    return {
        **{name: (save, "saves/game/000001.save", kept(f"{name}.save"), in_a_save) for name in saves},
        "settings": (settings, "settings.json", kept("settings.json"), in_json),
        "record": (record, "records/game.json", kept("record.json"), in_json),
        "draft": (draft, "drafts/work.json", kept("draft.json"), in_json),
        "report": (report, "report.json", a_report(), in_json),
        "tmx": (level, "levels/level.tmx", kept("level.tmx"), in_xml),
        "tmj": (level, "levels/level.tmj", kept("level.tmj"), in_json),
        **{
            name: (imported, name, text.encode(), in_json if name.endswith("json") else in_a_table)
            for name, text in IMPORTS.items()
        },
    }


def outcome_of(use, place, content):
    shutil.rmtree(home(), ignore_errors=True)
    (path := home() / place).parent.mkdir(parents=True)
    path.write_bytes(content)
    signal.setitimer(signal.ITIMER_PROF, MOST_CPU_SECONDS)
    game = Driver()
    try:
        refusal = use(game, path)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        for screen in game.app.screens:
            screen.abandon()
    assert not refusal or (len(refusal) < 1000 and "Traceback" not in refusal), f"no clear message: {refusal:.200}"
    return "refused" if refusal else "used"


def _hang(*_):
    raise Hang


def main(folder, count, seed, *chosen):
    os.environ["POUCHES_HOME"] = str(Path(folder) / "fuzzed")
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    warnings.simplefilter("error", RuntimeWarning)
    signal.signal(signal.SIGPROF, _hang)
    open_window(SMALLEST_WINDOW)
    table, outcomes, faults = loaders(), Counter(), []
    names = chosen or list(table)
    for number in range(int(count)):
        use, place, sound, mutate = table[name := names[number % len(names)]]
        rng = Random(f"{seed} {name} {number // len(names)}")
        content, how = (mutate if rng.random() < 0.85 else in_bytes)(rng, sound)
        try:
            outcomes[f"{name} {outcome_of(use, place, content)}"] += 1
        except (Exception, Hang) as error:
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if "site-packages" not in frame[0]]
            where = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames[:-4:-1])
            faults.append(f"{name}, {how}: {error!r:.120} at {where}")
    print(json.dumps({"outcomes": dict(sorted(outcomes.items())), "faults": faults}))


if __name__ == "__main__":
    main(*sys.argv[1:])
