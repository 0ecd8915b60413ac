from fractions import Fraction
from math import gcd

x1, y1, x2, y2 = map(int, input().split())
x3, y3, x4, y4 = map(int, input().split())


def lattice_points(x, y, dx, dy):
    steps = gcd(dx, dy)
    return {(x + dx // steps * step, y + dy // steps * step) for step in range(steps + 1)}


determinant = (x2 - x1) * (y4 - y3) - (y2 - y1) * (x4 - x3)
if determinant == 0:
    first = lattice_points(x1, y1, x2 - x1, y2 - y1)
    second = lattice_points(x3, y3, x4 - x3, y4 - y3)
    print(1 if first & second else 0)
else:
    along_first = Fraction((x3 - x1) * (y4 - y3) - (y3 - y1) * (x4 - x3), determinant)
    along_second = Fraction((x3 - x1) * (y2 - y1) - (y3 - y1) * (x2 - x1), determinant)
    print(1 if 0 <= along_first <= 1 and 0 <= along_second <= 1 else 0)
