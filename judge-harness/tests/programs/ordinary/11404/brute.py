n = int(input())
m = int(input())
buses = [tuple(map(int, input().split())) for _ in range(m)]

for start in range(1, n + 1):
    best = {start: 0}
    for _ in range(n):
        for source, target, fare in buses:
            if source in best and (target not in best or best[source] + fare < best[target]):
                best[target] = best[source] + fare
    print(*[best.get(city, 0) for city in range(1, n + 1)])
