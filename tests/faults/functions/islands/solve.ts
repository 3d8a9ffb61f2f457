function numIslands(grid: string[][]): number {
    function sink(r: number, c: number): number {
        if (grid[r]?.[c] !== '1') return 0;
        grid[r][c] = '0';
        sink(r + 1, c); sink(r - 1, c); sink(r, c + 1); sink(r, c - 1);
        return 1;
    }
    return grid.reduce((sum, row, r) => sum + row.filter((_, c) => sink(r, c)).length, 0);
};
