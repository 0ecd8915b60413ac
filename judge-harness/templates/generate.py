"""Prints one valid input. Write the problem's real limits: `stress` chooses what `random` returns."""

import random

count = random.randint(1, 200_000)
print(count)
print(*[random.randint(-(10**9), 10**9) for _ in range(count)])
