"""Runs jobs in other processes, because the kernel holds the interpreter lock and a thread cannot be stopped."""

import asyncio
from collections.abc import Callable
from http import HTTPStatus
from typing import TypeVar

from outplay.messages import Message

from ..pool.processes import Pool, WorkerDiedError
from . import bounds
from .dispatch import dispatch
from .refusals import RefusedError, out_of_time, worker_died

T = TypeVar("T")

_READY_AT_START = 3


class Workers:
    """A process pool under the playground's limits: so many jobs at once, and so many seconds for each."""

    def __init__(self, most: int = bounds.WORKERS, seconds: float = bounds.WORK_SECONDS) -> None:
        self._seconds = seconds
        self._places = asyncio.Semaphore(most)
        self._pool = Pool(min(most, _READY_AT_START), preload=dispatch.__module__)

    def close(self) -> None:
        self._pool.close()

    async def run(self, job: Callable[[], T]) -> T:
        """The result of a job, which must pickle. Cancelling this call kills the job's process."""
        try:
            async with asyncio.timeout(self._seconds):
                await self._places.acquire()
        except TimeoutError:
            reason = Message("too many requests are being worked on; ask again")
            raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS, "busy", reason) from None
        try:
            return await self._within_time_limit(job)
        finally:
            self._places.release()

    async def _within_time_limit(self, job: Callable[[], T]) -> T:
        future = self._pool.submit(job)
        try:
            async with asyncio.timeout(self._seconds):
                return await asyncio.wrap_future(future)
        except TimeoutError:
            raise out_of_time(self._seconds) from None
        except WorkerDiedError:
            raise worker_died() from None
        finally:
            self._pool.kill(future)
