"""Jobs shared out on an executor a few at a time, since each one that waits takes up memory."""

import os
import platform
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, wait
from itertools import islice
from typing import TypeAlias, TypeVar

_T = TypeVar("_T")
#: A machine, a process and a thread.
_Worker: TypeAlias = tuple[str, int, int]

_FIRST_SENT = 8
_SENT_FOR_EACH_WORKER = 2


def shared_out(
    executor: Executor,
    work: Callable[[int, int], _T],
    jobs: Iterator[tuple[int, int]],
    is_failure: Callable[[_T], bool],
) -> Iterator[_T]:
    """The outcome of each job in order, up to the first failure."""
    sent: deque[Future[tuple[_Worker, _T]]] = deque()
    # An executor does not say how many workers it has, so they are counted as they answer.
    workers: set[_Worker] = set()
    try:
        while True:
            room = _FIRST_SENT + _SENT_FOR_EACH_WORKER * len(workers) - len(sent)
            for first, stop in islice(jobs, room):
                sent.append(executor.submit(_signed, work, first, stop))
            if not sent:
                return
            worker, outcome = sent[0].result()
            sent.popleft()
            workers.add(worker)
            if is_failure(outcome):
                break
            yield outcome
        # Dask logs a traceback for each job that is cancelled, which would bury the failure's own.
        if type(executor).__module__ == "distributed.cfexecutor":
            wait(sent)
    finally:
        for future in sent:
            future.cancel()
    yield outcome


def _signed(work: Callable[[int, int], _T], first: int, stop: int) -> tuple[_Worker, _T]:
    return (platform.node(), os.getpid(), threading.get_ident()), work(first, stop)
