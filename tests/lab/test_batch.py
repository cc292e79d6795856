import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest
from typer.testing import CliRunner

from game.lab.batch import Batch, WorkerError
from tools.bot import report
from tools.cli import app

# Each worker says that it has begun, and then stays in its case.
PARENT = """
import time
from game.lab.batch import Batch
case = ("import os, time; os.write(1, b'%d\\\\n' % os.getpid()); time.sleep(600)",)
batch = Batch(exec, [case] * 4, workers=2)
time.sleep(600)
"""


def wait_until(condition):
    """The limit is only a guard against a hang."""
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    raise AssertionError("it never happened")


def finished(batch):
    wait_until(lambda: batch.progress == 1)
    return batch


def is_running(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def test_results_come_in_the_order_of_their_cases_and_errors_apart():
    batch = finished(Batch(int, [("3",), ("x",), ("1",), ("2",)], workers=2))
    assert batch.results == [(("3",), 3), (("1",), 1), (("2",), 2)]
    assert [type(error) for error in batch.errors] == [ValueError]


def test_one_worker_does_all_the_work_and_then_ends():
    (pid,) = {pid for _, pid in finished(Batch(os.getpid, [()] * 6, workers=1)).results}
    wait_until(lambda: not is_running(pid))


def test_a_worker_keeps_one_copy_of_the_work_for_all_its_cases():
    batch = finished(Batch([1, 2, 3].pop, [()] * 3, workers=1))
    assert [result for _, result in batch.results] == [3, 2, 1]


def test_a_worker_that_dies_is_an_error_and_not_a_hang():
    batch = finished(Batch(os._exit, [(1,), (1,)], workers=1))
    assert [type(error) for error in batch.errors] == [WorkerError, WorkerError]


def test_stopping_ends_a_worker_in_the_middle_of_a_case():
    batch = Batch(eval, [("__import__('os').getpid()",), ("__import__('time').sleep(600)",)], workers=1)
    wait_until(lambda: batch.results)
    batch.stop()
    wait_until(lambda: not is_running(batch.results[0][1]))
    assert batch.errors == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGKILL"])
def test_no_worker_outlives_its_parent(name):
    # A shell's background job starts with SIGINT ignored.
    script = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)" + PARENT
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        workers = [int(parent.stdout.readline()) for _ in range(2)]
        parent.send_signal(getattr(signal, name))
    wait_until(lambda: not any(map(is_running, workers)))


def test_simulate_starts_as_many_workers_as_jobs(monkeypatch):
    asked = []

    def batch(work, cases, workers, **options):
        asked.append(workers)
        return Batch(os._exit, [(1,)], 1)

    monkeypatch.setattr(report, "Batch", batch)
    result = CliRunner().invoke(app, ["simulate", "--jobs", "3"])
    assert asked == [3]
    assert (result.exit_code, "a worker process ended unexpectedly" in result.output) == (1, True)
