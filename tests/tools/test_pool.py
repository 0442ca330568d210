"""The endless jobs here outlast any test run, so nothing depends on how fast the machine is."""

import os
import pty
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import partial

import pytest
from outplay.tools.pool.processes import Pool, WorkerDiedError

ENDLESS = partial(time.sleep, 3600)
PATIENCE = 120

# It has no `__main__` guard. Its job stays in compiled code that holds the interpreter lock, as the kernel does.
PARENT = """
import functools, os, signal, sys, time
from outplay.tools.pool.processes import Pool

signal.signal(signal.SIGHUP, signal.SIG_DFL)
os.open(sys.argv[1], os.O_RDWR)  # makes this the terminal of the session
pool = Pool(2, "outplay")
job = "import ctypes, os; print(os.getpid(), flush=True); ctypes.PyDLL(None).sleep(3600)"
pool.submit(functools.partial(exec, job))
time.sleep(3600)
"""


@pytest.fixture
def pool():
    with closing(Pool(0, "outplay", {"GIVEN": "yes"})) as pool:
        yield pool


def result(pool, job):
    return pool.submit(job).result(PATIENCE)


def test_a_worker_is_used_again_and_has_the_environment_that_was_given(pool):
    finished = pool.submit(os.getpid)
    first = finished.result(PATIENCE)
    pool.kill(finished)
    assert result(pool, os.getpid) == first != os.getpid()
    assert result(pool, partial(os.getenv, "GIVEN")) == "yes"


def test_a_job_prints_to_standard_error_and_reads_nothing(pool, capfd):
    assert result(pool, partial(print, "thinking")) is None
    assert result(pool, partial(os.write, 1, b"aloud\n")) == 6
    assert result(pool, partial(os.read, 0, 1)) == b""
    assert capfd.readouterr() == ("", "thinking\naloud\n")


def test_killing_one_job_spares_the_others_and_closing_kills_them_all(pool):
    doomed, spared = pool.submit(ENDLESS), pool.submit(ENDLESS)
    pool.kill(doomed)
    assert isinstance(doomed.exception(PATIENCE), WorkerDiedError)
    idle = result(pool, os.getpid)
    assert not spared.done()
    pool.close()
    assert isinstance(spared.exception(PATIENCE), WorkerDiedError)
    with pytest.raises(ProcessLookupError):
        os.kill(idle, 0)


@pytest.mark.parametrize(("job", "status"), [(partial(os._exit, 9), 9), (partial(int, "x"), 1)])
def test_a_worker_that_dies_gives_its_exit_status(pool, job, status):
    assert pool.submit(job).exception(PATIENCE).status == status


def test_a_worker_that_died_while_idle_is_replaced(pool):
    first = result(pool, os.getpid)
    os.kill(first, signal.SIGKILL)
    os.waitpid(first, 0)
    assert result(pool, os.getpid) != first


@pytest.mark.parametrize("ending", ["killed", "group killed", "terminal closed"])
def test_a_busy_worker_ends_with_its_parent(tmp_path, ending):
    (tmp_path / "parent.py").write_text(PARENT)
    outer, inner = pty.openpty()
    command = [sys.executable, tmp_path / "parent.py", os.ttyname(inner)]
    with (
        open(outer, "rb") as terminal,
        open(inner, "rb"),
        subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as parent,
    ):
        worker = int(parent.stderr.readline())
        if ending == "killed":
            parent.kill()
        elif ending == "group killed":
            os.killpg(parent.pid, signal.SIGKILL)
        else:
            terminal.close()
        try:
            # Every process of the pool holds this pipe open for as long as it lives.
            assert parent.communicate(timeout=PATIENCE) == (None, b"")
        except subprocess.TimeoutExpired:
            parent.kill()
            with suppress(ProcessLookupError):
                os.kill(worker, signal.SIGKILL)
            raise
