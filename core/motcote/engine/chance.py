"""Chance that follows from a game's seed."""

from array import array
from hashlib import blake2b
from random import Random

from motcote.engine.state import State

_BITS = 32
_STEP = 2.0**-_BITS


def chance(state: State, purpose: str) -> Random:
    """Each purpose has a generator of its own, so that a resumed game draws as it would have.

    With no board, so does a round that was undone: other tables may be playing the same game.
    """
    undos = state.undos if state.started.board.squares else 0
    return _Hashed(f"{state.started.seed}/{state.round.number}/{undos}/{purpose}")


class _Hashed(Random):
    """Draws from a chain of hashes. A round needs several generators, for a few draws each, and
    seeding Python's own takes longer than all of those.
    """

    __slots__ = ("_digest", "_numbers")
    gauss_next = None

    def __init__(self, a: object = None, version: int = 2) -> None:
        self._digest = str(a).encode("utf-8", "replace")
        self._refill()

    seed = __init__

    def random(self) -> float:
        return (self._numbers or self._refill()).pop() * _STEP

    def getrandbits(self, k: int, /) -> int:
        bits = (self._numbers or self._refill()).pop()
        return bits >> _BITS - k if k <= _BITS else self.getrandbits(k - _BITS) << _BITS | bits

    def _refill(self) -> "array[int]":
        self._digest = blake2b(self._digest).digest()
        self._numbers = array("I", self._digest)
        return self._numbers
