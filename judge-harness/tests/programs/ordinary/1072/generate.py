import random
import sys

random.seed(int(sys.argv[1]))

games = random.randint(1, 100)
print(games, random.randint(0, games))
