from fractions import Fraction

n = int(input())
points = [tuple(map(int, input().split())) for _ in range(n)]
edges = list(zip(points, points[1:] + points[:1]))
columns = sorted({x for x, _ in points})

# Cut the polygon into vertical strips, and measure each one along its middle.
area = 0
for left, right in zip(columns, columns[1:]):
    middle = Fraction(left + right, 2)
    heights = []
    for (x1, y1), (x2, y2) in edges:
        if min(x1, x2) < middle < max(x1, x2):
            heights.append(y1 + (y2 - y1) * (middle - x1) / (x2 - x1))
    heights.sort()
    area += (sum(heights[1::2]) - sum(heights[::2])) * (right - left)
print(f"{float(area):.1f}")
