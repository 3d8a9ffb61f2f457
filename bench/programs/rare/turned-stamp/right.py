import sys


def turn(shape: list[str]) -> list[str]:
    return ["".join(column) for column in zip(*reversed(shape))]


def count_matches(page: list[str], shape: list[str]) -> int:
    h = len(shape)
    w = len(shape[0])
    found = 0
    for r in range(len(page) - h + 1):
        c = page[r].find(shape[0])
        while c != -1:
            if all(page[r + i][c : c + w] == shape[i] for i in range(h)):
                found += 1
            c = page[r].find(shape[0], c + 1)
    return found


def main() -> None:
    data = sys.stdin.read().split()
    n = int(data[0])
    page = data[2 : 2 + n]
    shape = data[4 + n :]
    shapes = []
    for _ in range(4):
        if shape not in shapes:
            shapes.append(shape)
        shape = turn(shape)
    print(sum(count_matches(page, each) for each in shapes))


main()
