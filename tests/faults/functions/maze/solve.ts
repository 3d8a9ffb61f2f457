export function solution(maps: string[]): number {
    const top = maps.findIndex((row) => row.includes('S'));
    const queue = new MinPriorityQueue<number[]>((item) => item[2]), seen = new Set<string>();
    queue.enqueue([top, maps[top].indexOf('S'), 0]);
    while (!queue.isEmpty()) {
        const [r, c, steps] = queue.dequeue();
        if (r < 0 || c < 0 || r >= maps.length || c >= maps[0].length || maps[r][c] === 'X' || seen.has(`${r} ${c}`)) continue;
        if (maps[r][c] === 'E') return steps;
        seen.add(`${r} ${c}`);
        for (const [a, b] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) queue.enqueue([r + a, c + b, steps + 1]);
    }
    return -1;
}
