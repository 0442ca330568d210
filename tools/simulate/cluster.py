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
from outplay.messages import quoted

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
            raise OutplayError(f"cannot reach a scheduler at {self._address}: {described(error)}") from None
        self._executor = self._client.get_executor(pure=False)
        self._workers = 1
        self._last_seen = time.monotonic()
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        """Workers come and go. Asking may block, so it is not done by the thread that heeds Ctrl-C."""
        while not self._closed.is_set():
            with suppress(Exception):
                if workers := len(self._client.nthreads()):
                    self._workers, self._last_seen = workers, time.monotonic()
            self._closed.wait(1)

    def room(self) -> int:
        if self._client.status != "running":
            raise self._lost()
        if time.monotonic() - self._last_seen > SECONDS_WITHOUT_WORKERS:
            waited = f"{SECONDS_WITHOUT_WORKERS:g} seconds"
            raise OutplayError(f"the scheduler at {self._address} has shown no workers for {waited}")
        return 2 * self._workers  # one batch is played while the next travels

    def submit(self, plan: bytes, numbers: range) -> Future[Batch]:
        answer: Future[Batch] = Future()

        def pass_on(future: Future[Batch]) -> None:
            if future.cancelled() or isinstance(future.exception(), CancelledError):
                answer.set_exception(self._lost())
            elif error := future.exception():
                answer.set_exception(OutplayError(f"the cluster failed to play a deal: {described(error)}"))
            else:
                answer.set_result(future.result())

        self._executor.submit(play_batch, plan, numbers).add_done_callback(pass_on)
        return answer

    def _lost(self) -> OutplayError:
        return OutplayError(f"lost the scheduler at {self._address}")

    def close(self) -> None:
        """The scheduler drops the batches of a client that has left."""
        self._closed.set()
        with suppress(Exception):
            self._client.close(timeout=2)
        logging.disable(self._logging)
