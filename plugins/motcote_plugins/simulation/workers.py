"""Playing the games in several processes. They come back in the order of their seeds."""

import os
import signal
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING

from motcote import Library, MotcoteError, Variant, msg
from motcote_plugins.simulation.trial import Game, Trial

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_MOST_BY_DEFAULT = 8
_WORTH_A_PROCESS = 40
_BATCH = 4
_BATCHES_IN_HAND = 3
_BATCHES_AHEAD = 125
"""How far each worker may get beyond the earliest batch still in play, so that memory is flat."""

Batch = list[Game]


def play(
    library: Library, trial: Trial, variants: Sequence[Variant], seeds: range, workers: int | None
) -> Generator[Game, None, None]:
    """This process is one of the `workers`. Closing the generator stops the others.

    Batches go to whichever is ready, so that a slow or busy processor holds no other back.
    """
    count = max(1, min(workers or _processors(), len(seeds) // _WORTH_A_PROCESS))
    play_here = trial.player(library, variants)
    in_order: deque[Batch] = deque()  # A batch is empty until its games come back.
    with ExitStack() as running:
        others = [running.enter_context(_started(library, trial)) for _ in range(count - 1)]
        while seeds or in_order:
            for worker in others:
                worker.collect(wait=False)
            if seeds and len(in_order) < _BATCHES_AHEAD * count:
                # Fewer towards the end, when this process would have to wait for them.
                in_hand = min(_BATCHES_IN_HAND, 1 + len(seeds) // (_BATCH * count))
                free = next((w for w in others if len(w.owed) < in_hand), None)
                batch, seeds = seeds[:_BATCH], seeds[_BATCH:]
                in_order.append(free.give(batch) if free else play_here(batch))
            elif not in_order[0]:
                next(w for w in others if w.owed and w.owed[0] is in_order[0]).collect(wait=True)
            while in_order and in_order[0]:
                yield from in_order.popleft()


class _Worker:
    """Another process, and the batches that it still owes."""

    def __init__(self, pipe: "Connection") -> None:
        self.owed: deque[Batch] = deque()
        self._pipe = pipe

    def give(self, seeds: range) -> Batch:
        with _still_there():
            self._pipe.send(seeds)
        self.owed.append([])
        return self.owed[-1]

    def collect(self, *, wait: bool) -> None:
        with _still_there():
            while self.owed and (wait or self._pipe.poll()):
                played = self._pipe.recv()
                if isinstance(played, MotcoteError):
                    raise played
                self.owed.popleft().extend(played)
                wait = False


def _processors() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_BY_DEFAULT)


@contextmanager
def _started(library: Library, trial: Trial) -> Iterator[_Worker]:
    import multiprocessing

    # Spawned on every system, since an open dictionary cannot be forked.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=(library, trial, theirs), daemon=True)
    with ours:
        try:
            with theirs, _sheltered():
                process.start()
            yield _Worker(ours)
        finally:
            if process.pid is not None:
                process.kill()
                process.join()


@contextmanager
def _sheltered() -> Iterator[None]:
    """A process started here leaves Ctrl-C to this one, and imports nothing from the folder."""
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    was_safe = os.environ.get("PYTHONSAFEPATH", "")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        os.environ["PYTHONSAFEPATH"] = was_safe
        signal.signal(signal.SIGINT, on_interrupt)


@contextmanager
def _still_there() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError) as error:
        raise MotcoteError(
            msg("A worker process stopped before its games were done. Try with --workers 1.")
        ) from error


def _work(library: Library, trial: Trial, pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Windows, this is not inherited.
    # The pipe breaks if the first process is killed, and there is then nothing left to do.
    with suppress(EOFError, ConnectionError):
        try:
            play_here = trial.player(library, trial.variants(library))
            while True:
                pipe.send(play_here(pipe.recv()))
        except MotcoteError as error:
            pipe.send(error)
            # Were it to go now, the first process might learn of that before the reason.
            while True:
                pipe.recv()
