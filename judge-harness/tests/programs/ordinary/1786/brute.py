text = input()
pattern = input()
starts = [i + 1 for i in range(len(text)) if text[i : i + len(pattern)] == pattern]
print(len(starts))
print(*starts)
