"""Workers on a Dask cluster. Its scheduler gives the batches of a worker that dies to the others."""

import logging
import threading
import time
import warnings
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from typing import Any

from outplay import OutplayError
from outplay.extras import require
from outplay.messages import Message, Phrase, quoted

from .batches import Batch, play_batch
from .bots import described

SECONDS_TO_CONNECT = 10.0
SECONDS_WITHOUT_WORKERS = 60.0


class Cluster:
    def __init__(self, address: str) -> None:
        distributed = require("distributed", "cluster")
        self._address = quoted(address)
        self._closed = threading.Event()
        self._logging = logging.root.manager.disable
        logging.disable()  # Dask logs tracebacks for the faults that are reported here
        try:
            with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
                self._client: Any = distributed.Client(
                    address, timeout=SECONDS_TO_CONNECT, set_as_default=False
                )
        except Exception as error:
            logging.disable(self._logging)
            raise OutplayError(
                Message(
                    "cannot reach a scheduler at {address}: {error}",
                    address=self._address,
                    error=described(error),
                )
            ) from None
        self._executor = self._client.get_executor(pure=False)
        self._workers = 1
        self._last_seen = time.monotonic()
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        """Counts the workers once a second. It has its own thread, since a blocked call would delay Ctrl-C."""
        while not self._closed.is_set():
            with suppress(Exception):
                if workers := len(self._client.nthreads()):
                    self._workers, self._last_seen = workers, time.monotonic()
            self._closed.wait(1)

    def capacity(self) -> int:
        if self._client.status != "running":
            raise OutplayError(self._lost())
        if time.monotonic() - self._last_seen > SECONDS_WITHOUT_WORKERS:
            raise OutplayError(
                Message(
                    "the scheduler at {address} has shown no workers for {seconds:g} seconds",
                    address=self._address,
                    seconds=SECONDS_WITHOUT_WORKERS,
                )
            )
        return 2 * self._workers  # one batch is played while the next travels

    def submit(self, plan: bytes, numbers: range) -> Future[Batch]:
        answer: Future[Batch] = Future()

        def pass_on(future: Future[Batch]) -> None:
            """Turns a cancellation into an error, since `wait` can miss a future that Dask cancels."""
            if future.cancelled():
                answer.set_exception(CancelledError())
            elif error := future.exception():
                answer.set_exception(error)
            else:
                answer.set_result(future.result())

        self._executor.submit(play_batch, plan, numbers).add_done_callback(pass_on)
        return answer

    def explain(self, error: BaseException, numbers: range) -> Phrase:
        if isinstance(error, CancelledError):
            return self._lost()
        return Message("the cluster failed to play a deal: {error}", error=described(error))

    def _lost(self) -> Phrase:
        return Message("lost the scheduler at {address}", address=self._address)

    def close(self) -> None:
        """Disconnects, which makes the scheduler drop the batches that are under way."""
        self._closed.set()
        with suppress(Exception):
            self._client.close(timeout=2)
        logging.disable(self._logging)
