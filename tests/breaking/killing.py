"""Forks a player or an editor, kills it at a random moment, and opens what it left.

python -m tests.breaking.killing FOLDER COUNT
"""

import json
import os
import signal
import sys
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.dungeon.files.reading import read_level
from game.model.commands import Refusal
from game.session.adventures import user_folder
from game.session.saves import records
from game.session.saves.autosave import Autosave
from game.session.saves.slots import Slot
from game.session.session import Session
from game.session.storage import home
from tests.breaking.samples import FIXTURES
from tests.levels import CATALOGUE
from tests.library import LIBRARY, level_catalogue
from tests.players import any_command, play_on
from tools.editor.drafts import DraftFile
from tools.editor.files import opened
from tools.levels.writing import write_level

LONGEST_LIFE = 0.15
LEVEL = read_level(FIXTURES / "level.tmx", level_catalogue())


def play(rng, tell):
    """Carries on from the last kill. Tells the turn of each save that is on disk."""
    while True:
        slot = next(iter(Slot.in_progress()), None)
        session = (
            slot.load(LIBRARY).session
            if slot
            else Session.begin(LIBRARY.edition(rng.choice(["pouches", "d18"])), rng.randrange(1000))
        )
        autosave = Autosave(session, slot or Slot.fresh(), on_disk=bool(slot))
        while not session.view.ending:
            if rng.random() < 0.05:
                play_on(session)
            elif isinstance(session.submit(any_command(rng, session)), Refusal):
                continue
            autosave.flush()
            assert not autosave.trouble
            tell([autosave.slot.folder.name, session.view.turn])
        autosave.close()


def check_the_game(told):
    name, turn = told
    slots = [Slot(folder) for folder in (home() / "saves").iterdir()]
    for slot in slots:
        session, damaged = slot.load(LIBRARY)
        assert not damaged, damaged
        assert slot.claim(), "a dead game keeps its lock"
        slot.release()
        if slot.folder.name == name:
            assert session.view.turn >= turn
    known, damaged = records.read_all()
    assert (name in known, damaged) == (True, [])


def numbered(number):
    """The number is at both ends of the file, so a mix of two would show."""
    last = replace(LEVEL.spots[-1], note=str(number))
    return replace(LEVEL, heading=replace(LEVEL.heading, title=str(number)), spots=(*LEVEL.spots[:-1], last))


def edit(rng, tell):
    """Tells the number of the last save, and of the last change known to be in the draft."""
    document = opened(path := user_folder() / "level.tmx", CATALOGUE)
    saved = int(document.blueprint.heading.title)
    for number in count(saved + 1):
        document.change("number", numbered(number))
        document.draft._worker.submit(int).result()
        tell([saved, number])
        if rng.random() < 0.3:
            document.save(path)
            saved = number


def check_the_level(told):
    saved, drafted = told
    found = [read_level(user_folder() / "level.tmx", level_catalogue())]
    damaged = []
    for draft, unsaved in DraftFile.abandoned(CATALOGUE, damaged.append):
        found.append(unsaved.blueprint)
        draft.keep(None)
        draft.close()
    numbers = [int(level.heading.title) for level in found]
    assert found == [numbered(number) for number in numbers]
    assert not damaged
    assert numbers[0] >= saved
    assert max(numbers) >= drafted


def killed(work, rng):
    """The last thing that it told. Its time runs from the first."""
    reading, writing = os.pipe()
    life = rng.uniform(0, LONGEST_LIFE)
    if not (child := os.fork()):
        try:
            os.close(reading)
            work(rng, lambda facts: os.write(writing, f"{json.dumps(facts)}\n".encode()))
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        try:
            first = pipe.readline()
            time.sleep(life)
        finally:
            os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL, "it failed by itself"
        return json.loads([first, *pipe][-1])


def main(folder, kills):
    os.environ["POUCHES_HOME"] = str(Path(folder) / "killed")
    write_level(user_folder() / "level.tmx", numbered(0), CATALOGUE)
    for rules in "pouches", "d18":  # Each child then starts warm.
        Session.begin(LIBRARY.edition(rules), 0)
    tally = Counter()
    for number in range(int(kills)):
        work, check = [(play, check_the_game), (edit, check_the_level)][number % 2]
        check(killed(work, Random(number)))
        tally[work.__name__] += 1
    print(json.dumps(tally | Counter({"in mid-write": len(list(home().rglob("*.part")))})))


if __name__ == "__main__":
    main(*sys.argv[1:])
