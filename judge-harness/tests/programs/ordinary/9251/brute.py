from itertools import combinations

first = input()
second = input()


def occurs(letters):
    rest = iter(second)
    return all(letter in rest for letter in letters)


for length in range(len(first), -1, -1):
    if any(occurs(letters) for letters in combinations(first, length)):
        print(length)
        break
