"""Prints what the interactor reads. Write the real limits: `stress` chooses what `random` returns."""

import random

highest = random.randint(1, 10**9)
print(highest, random.randint(1, highest))
