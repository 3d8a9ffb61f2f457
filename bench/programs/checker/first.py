n, m = map(int, input().split())
print(*next((r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "1"))
