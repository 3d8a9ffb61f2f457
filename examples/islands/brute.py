"""Number of islands: takes land off the map, one whole island at a time."""

while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    land: "set[tuple[int, int]]" = {(r, c) for r in range(h) for c, cell in enumerate(input().split()) if cell == "1"}
    islands: int = 0
    while land:
        islands += 1
        shore: "list[tuple[int, int]]" = [land.pop()]
        for r, c in shore:
            near = {(r + dr, c + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1)} & land
            land -= near
            shore += near
    print(islands)
