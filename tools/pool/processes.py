"""A pool of worker processes that can be killed while they are busy, and that never outlive their parent.

Pools built on `multiprocessing` do not fit. They run the caller's main script again in each worker, cannot give
the workers an environment of their own, and leave a busy worker running if its parent is killed.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from threading import Lock, Thread
from typing import IO, Any, TypeVar, cast

from . import watchdog

T = TypeVar("T")


class WorkerDiedError(Exception):
    """A worker ended before it answered. `status` is its exit status, or minus the signal that ended it."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status


class Pool:
    """Each job has a worker to itself: an idle one, or else a new one. The caller limits how many run at once.

    `ready` workers start now, and each worker imports the module `preload` before it waits for a job.
    """

    def __init__(self, ready: int, preload: str, environment: Mapping[str, str] | None = None) -> None:
        # -P keeps the working folder out of the import path, unless it is in that of this process.
        self._command = ["-P", "-m", f"{__package__}.worker", preload]
        self._environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), **(environment or {})}
        self._lock = Lock()
        self._idle: list[_Child] = []
        self._busy: dict[Future[Any], _Child] = {}
        self._watchdog = _Child(["-I", "-S", watchdog.__file__])
        try:
            for _ in range(ready):
                self._idle.append(self._new_worker())
        except BaseException:
            self.close()
            raise

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """Starts a job, which must pickle. An exception that escapes the job ends its worker."""
        request = pickle.dumps(job)
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()
        with self._lock:
            worker = self._busy[future] = self._free_worker()
        Thread(target=self._await_result, args=(future, worker, request), daemon=True).start()
        return future

    def kill(self, future: Future[Any]) -> None:
        """Kills the worker of a job, unless the job is finished."""
        with self._lock:
            if worker := self._busy.pop(future, None):
                self._end(worker)

    def close(self) -> None:
        """Kills every worker, and returns when they have all ended."""
        with self._lock:
            workers = [*self._idle, *self._busy.values()]
            for child in (*workers, self._watchdog):
                child.process.kill()
            for child in (*workers, self._watchdog):
                child.process.wait()
            # The pipes of a busy worker are closed by the thread that is reading them.
            for child in (*self._idle, self._watchdog):
                child.close_pipes()
            self._idle, self._busy = [], {}

    def _await_result(self, future: Future[T], worker: "_Child", request: bytes) -> None:
        try:
            result = worker.ask(request)
        except Exception as error:
            self.kill(future)
            worker.close_pipes()
            future.set_exception(error)
            return
        with self._lock:
            if self._busy.pop(future, None):
                self._idle.append(worker)
            else:  # it was killed just as it answered
                worker.close_pipes()
        future.set_result(result)

    def _free_worker(self) -> "_Child":
        while self._idle:
            worker = self._idle.pop()
            if worker.process.poll() is None:
                return worker
            self._end(worker)
            worker.close_pipes()
        return self._new_worker()

    def _new_worker(self) -> "_Child":
        worker = _Child(self._command, self._environment)
        self._tell_watchdog(watchdog.WATCH, worker)
        return worker

    def _end(self, worker: "_Child") -> None:
        worker.process.kill()
        self._tell_watchdog(watchdog.FORGET, worker)
        worker.process.wait()

    def _tell_watchdog(self, order: str, worker: "_Child") -> None:
        with suppress(OSError):  # jobs can still be run if somebody has killed the watchdog
            self._watchdog.send(f"{order} {worker.process.pid}\n".encode())


class _Child:
    """A Python process with a pipe each way. It has its own process group, which Ctrl-C does not reach."""

    def __init__(self, arguments: list[str], environment: Mapping[str, str] | None = None) -> None:
        own_group: dict[str, Any]
        if sys.platform == "win32":
            own_group = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
        else:
            own_group = {"process_group": 0}
        self.process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            **own_group,
        )
        self._requests = cast(IO[bytes], self.process.stdin)
        self._results = cast(IO[bytes], self.process.stdout)

    def send(self, data: bytes) -> None:
        self._requests.write(data)
        self._requests.flush()

    def ask(self, request: bytes) -> Any:
        try:
            self.send(request)
            return pickle.load(self._results)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise WorkerDiedError(self.process.wait()) from None

    def close_pipes(self) -> None:
        for pipe in (self._requests, self._results):
            with suppress(OSError):
                pipe.close()
