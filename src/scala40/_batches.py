"""Jobs shared out on an executor a few at a time, since each one that waits takes up memory."""

from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Executor, Future
from itertools import islice
from queue import SimpleQueue
from typing import TypeVar

_T = TypeVar("_T")

_SENT_TOGETHER = 8


def in_batches(
    work: Callable[[int, int], _T], count: int, executor: Executor | None
) -> Generator[_T, None, None]:
    """The outcomes of ``work(first, stop)`` for ranges that cover the numbers below ``count``.

    They come in order, whichever worker finishes first. Closing it cancels the jobs that have not
    started.

    An executor does not say how many workers it has. So an empty job, the scout, queues up behind
    the others. It comes back when a worker has nothing else to do, and then more jobs are sent.
    """
    if executor is None:
        yield from (work(number, number + 1) for number in range(count))
        return
    # Enough batches to keep a cluster busy and a progress bar moving, and few to send.
    step = -(-count // 500)
    jobs = ((first, min(first + step, count)) for first in range(0, count, step))
    sent, finished = deque[Future[_T]](), SimpleQueue[object]()
    try:
        while group := list(islice(jobs, _SENT_TOGETHER)):
            for job in group:
                sent.append(executor.submit(work, *job))
                sent[-1].add_done_callback(finished.put)
            scout = executor.submit(len, group)  # Each differs, so no answer comes from a cache.
            scout.add_done_callback(finished.put)
            while finished.get() is not scout:
                while sent and sent[0].done():
                    yield sent.popleft().result()
        yield from (future.result() for future in sent)
    finally:
        for future in sent:
            future.cancel()
