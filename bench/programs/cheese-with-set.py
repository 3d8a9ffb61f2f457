n, m = map(int, input().split())
cheese: "set[tuple[int, int]]" = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "1"}
air: "set[tuple[int, int]]" = set()
fresh: "list[tuple[int, int]]" = [(0, 0)]
touched: "set[tuple[int, int]]" = set()
hours: int = -1
while fresh:
    air.update(fresh)
    melted: "set[tuple[int, int]]" = set()
    for row, col in fresh:
        for cell in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if cell in cheese:
                (melted if cell in touched else touched).add(cell)
            elif 0 <= cell[0] < n and 0 <= cell[1] < m and cell not in air:
                air.add(cell)
                fresh.append(cell)
    cheese -= melted
    fresh, hours = list(melted), hours + 1
print(hours)
