"""Prints what the interactor reads. Write the problem's real bounds: `stress` steers `random`."""

import random

highest = random.randint(1, 10**9)
print(highest, random.randint(1, highest))
