class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        count = 0
        for start in product(range(len(grid)), range(len(grid[0]))):
            count += grid[start[0]][start[1]] == "1"
            queue = deque([start])
            while queue:
                r, c = queue.popleft()
                if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == "1":
                    grid[r][c] = "0"
                    print("sinking", r, c)
                    queue += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        return count
