/**
 * @param {character[][]} grid
 * @return {number}
 */
var numIslands = function(grid) {
    const sink = (r, c) => {
        if (grid[r]?.[c] !== '1') return 0;
        grid[r][c] = '0';
        console.log('sinking', r, c);
        sink(r + 1, c); sink(r - 1, c); sink(r, c + 1); sink(r, c - 1);
        return 1;
    };
    let count = 0;
    grid.forEach((row, r) => row.forEach((_, c) => count += sink(r, c)));
    return count;
};
