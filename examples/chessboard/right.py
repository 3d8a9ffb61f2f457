"""Chessboard repainting: tries both colourings in every window."""

n, m = map(int, input().split())
board: "list[str]" = [input() for _ in range(n)]
misses: "list[list[bool]]" = [[cell != "WB"[(r + c) % 2] for c, cell in enumerate(row)] for r, row in enumerate(board)]


def cost(top: int, left: int) -> int:
    count = sum(sum(row[left : left + 8]) for row in misses[top : top + 8])
    return min(count, 64 - count)


print(min(cost(top, left) for top in range(n - 7) for left in range(m - 7)))
