"""Chessboard repainting. Wrong: it takes the colouring from each window's first cell."""

n, m = map(int, input().split())
board: "list[str]" = [input() for _ in range(n)]


def cost(top: int, left: int) -> int:
    first = board[top][left]
    return sum((board[top + r][left + c] == first) != ((r + c) % 2 == 0) for r in range(8) for c in range(8))


print(min(cost(top, left) for top in range(n - 7) for left in range(m - 7)))
