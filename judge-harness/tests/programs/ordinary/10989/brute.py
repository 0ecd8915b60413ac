n = int(input())
values = [int(input()) for _ in range(n)]
for value in sorted(values):
    print(value)
