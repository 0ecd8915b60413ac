from itertools import product

for _ in range(int(input())):
    vertices, count = map(int, input().split())
    edges = [tuple(map(int, input().split())) for _ in range(count)]
    for sides in product([0, 1], repeat=vertices):
        if all(sides[u - 1] != sides[v - 1] for u, v in edges):
            print("YES")
            break
    else:
        print("NO")
