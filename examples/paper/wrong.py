"""Counting paper. Wrong: a sheet whose sum fits its first cell need not be uniform, since 1 and -1 cancel."""

n: int = int(input())
paper: "list[list[int]]" = [list(map(int, input().split())) for _ in range(n)]
counts: "dict[int, int]" = {-1: 0, 0: 0, 1: 0}


def cut(top: int, left: int, side: int) -> None:
    first = paper[top][left]
    if sum(sum(row[left : left + side]) for row in paper[top : top + side]) == first * side * side:
        counts[first] += 1
        return
    third = side // 3
    for part in range(9):
        cut(top + part // 3 * third, left + part % 3 * third, third)


cut(0, 0, n)
print(*counts.values(), sep="\n")
