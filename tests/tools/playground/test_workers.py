"""The slow job here sleeps for longer than any test runs, so nothing depends on how fast the machine is."""

import asyncio
import os
import time
from functools import partial

import pytest
from outplay.tools.playground.refusals import RefusedError
from outplay.tools.playground.routes import while_wanted
from outplay.tools.playground.workers import Workers

ENDLESS = partial(time.sleep, 3600)


def with_workers(scenario, **limits):
    async def run():
        workers = Workers(**{"seconds": 3000} | limits)
        try:
            return await scenario(workers)
        finally:
            workers.close()

    return asyncio.run(run())


def test_a_slow_job_does_not_stall_another_and_is_killed_when_its_client_leaves():
    async def scenario(workers):
        first = await workers.run(os.getpid)  # the worker that was used last is the next to be used
        messages = asyncio.Queue()
        slow = asyncio.create_task(while_wanted(messages.get, workers.run(ENDLESS)))
        for _ in range(10):  # enough turns of the loop for the slow job to take the idle worker
            await asyncio.sleep(0)
        assert await workers.run(os.getpid) != first
        assert not slow.done()
        messages.put_nowait({"type": "http.disconnect"})
        with pytest.raises(RefusedError, match="hung up"):
            await slow
        with pytest.raises(ProcessLookupError):
            os.kill(first, 0)

    with_workers(scenario, most=2)


def test_a_job_is_stopped_at_the_time_limit():
    with pytest.raises(RefusedError) as caught:
        with_workers(lambda workers: workers.run(ENDLESS), most=1, seconds=0.01)
    assert (caught.value.status, caught.value.cause) == (422, "time-limit")


def test_a_job_that_finds_no_free_worker_is_refused():
    with pytest.raises(RefusedError) as caught:
        with_workers(lambda workers: workers.run(os.getpid), most=0, seconds=0.01)
    assert (caught.value.status, caught.value.cause) == (429, "busy")


def test_a_worker_that_dies_does_not_harm_the_next_job():
    async def scenario(workers):
        with pytest.raises(RefusedError) as caught:
            await workers.run(partial(os._exit, 1))
        return caught.value.status, await workers.run(partial(abs, -2))

    assert with_workers(scenario, most=1) == (500, 2)
