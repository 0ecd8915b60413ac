"""Makes a generator's `random` the dice, by the protocol in stress/dice/protocol.rs.

Each call gives a value that it could have given by chance, and a lower choice gives a simpler one.
"""

from __future__ import annotations

import atexit
import os
import random
import sys
from bisect import bisect
from itertools import accumulate, chain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, MutableSequence, Sequence
    from types import FrameType
    from typing import Any, NoReturn

OUT_OF_CHOICES = 75
MOST_SIDES = (1 << 63) - 1
HIGHEST_KEY = (1 << 24) - 1
FRACTION_BITS = 53
HIGHEST_FRACTION = (1 << FRACTION_BITS) - 1

caller = sys._getframe


def read_blocks_of_choices() -> Iterator[Iterator[int]]:
    """It leaves the position of stdin as it is, in case the generator reads there too."""
    position = 0
    while lines := os.pread(0, 1 << 14, position).rpartition(b"\n")[0]:
        position += len(lines) + 1
        yield map(int, lines.split())
    os._exit(OUT_OF_CHOICES)


choices = chain.from_iterable(read_blocks_of_choices())
log: list[str] | None = None
seeds: set[str] = set()


def roll(low: int, high: int, site: FrameType) -> int:
    """Low choices give the values nearest to zero: 0, 1, -1, 2, -2 and so on."""
    sides = high - low + 1
    if sides <= 0:
        raise ValueError(f"empty range from {low} to {high}")
    if sides > MOST_SIDES:
        shift = sides.bit_length() // 2
        block = roll(low >> shift, high >> shift, site) << shift
        return roll(max(low, block), min(high, block + (1 << shift) - 1), site)

    negatives = 0 if low >= 0 else sides if high < 0 else -low
    if log is not None:
        log.append(f"{sides} {negatives} {site.f_lineno} {site.f_lasti}\n")
    choice = next(choices) % sides

    if negatives == 0:
        return low + choice
    if choice > 2 * negatives or choice > 2 * high:
        return low + choice if high >= negatives else high - choice
    return choice // 2 + 1 if choice % 2 else -(choice // 2)


def fraction(bits: int) -> float:
    """The bits are reversed, so that low choices give 0, 1/2, 1/4 and 3/4, and take both sides of an `if`."""
    return int(f"{bits:0{FRACTION_BITS}b}"[::-1], 2) / (1 << FRACTION_BITS)


def reordered(items: Sequence[Any], site: FrameType) -> list[Any]:
    """Equal keys keep the order, and falling ones reverse it."""
    keys = [roll(0, HIGHEST_KEY, site) for _ in items]
    return [items[index] for index in sorted(range(len(items)), key=keys.__getitem__)]


def give_up(cause: str) -> NoReturn:
    """For a generator that asks for the same numbers again. With no log, the harness does not steer it."""
    print(f"{cause}, so `stress` cannot choose what `random` returns", file=sys.stderr, flush=True)
    os._exit(1)


class Dice(random.Random):
    """The methods that are not here, such as `gauss`, call `random`."""

    def seed(self, a: Any = None, version: int = 2) -> None:
        if a is not None and repr(a) in seeds:
            give_up("a seed is used twice")
        seeds.add(repr(a))

    def setstate(self, state: Any) -> None:
        give_up("`setstate` is used")

    def randint(self, a: int, b: int) -> int:
        return roll(int(a), int(b), caller(1))

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        low, end = (0, int(start)) if stop is None else (int(start), int(stop))
        if step == 1:
            return roll(low, end - 1, caller(1))
        count = -((low - end) // int(step))
        return low + int(step) * roll(0, count - 1, caller(1))

    def getrandbits(self, k: int) -> int:
        return roll(0, (1 << k) - 1, caller(1))

    def random(self) -> float:
        return fraction(roll(0, HIGHEST_FRACTION, caller(1)))

    def uniform(self, a: float, b: float) -> float:
        low, high = sorted([a, b])
        simplest = min(max(low, 0), high)
        least = -HIGHEST_FRACTION if low < simplest else 0
        bits = roll(least, HIGHEST_FRACTION if simplest < high else 0, caller(1))
        return simplest + ((high if bits > 0 else low) - simplest) * fraction(abs(bits))

    def choice(self, seq: Any) -> Any:
        if len(seq) == 0:
            raise IndexError("cannot choose from an empty sequence")
        return seq[roll(0, len(seq) - 1, caller(1))]

    def choices(
        self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1
    ) -> list[Any]:
        site = caller(1)
        last = len(population) - 1
        sums = cum_weights if weights is None else list(accumulate(weights))
        if sums is None:
            return [population[roll(0, last, site)] for _ in range(k)]
        points = [sums[-1] * fraction(roll(0, HIGHEST_FRACTION, site)) for _ in range(k)]
        return [population[bisect(sums, point, 0, last)] for point in points]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for index, item in enumerate(reordered(list(x), caller(1))):
            x[index] = item

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        if counts is not None:
            return super().sample(population, k, counts=counts)
        if isinstance(population, (set, frozenset)):
            population = list(population)
        if not 0 <= k <= len(population):
            raise ValueError("sample larger than population or is negative")

        # Sorted places all differ once each is moved up by its index.
        site = caller(1)
        places = sorted(roll(0, len(population) - k, site) for _ in range(k))
        return reordered([population[place + index] for index, place in enumerate(places)], site)


def write_log(path: str) -> None:
    with open(path, "w") as file:
        file.write("".join(log or []))


def install() -> None:
    global log
    if path := os.environ.get("DICE_LOG"):
        log = []
        atexit.register(write_log, path)

    dice = Dice()
    methods = {name: getattr(dice, name) for name in random.__all__ if hasattr(dice, name)}
    vars(random).update(methods, Random=Dice)
