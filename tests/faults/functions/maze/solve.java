import java.util.*;

class Solution {
    static boolean[][] seen = new boolean[20][20];

    public int solution(String[] maps) {
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < maps.length; r++)
            if (maps[r].contains("S")) queue.add(new int[] {r, maps[r].indexOf('S'), 0});
        while (!queue.isEmpty()) {
            int[] step = queue.poll();
            int r = step[0], c = step[1];
            if (r < 0 || c < 0 || r >= maps.length || c >= maps[0].length() || maps[r].charAt(c) == 'X' || seen[r][c]) continue;
            if (maps[r].charAt(c) == 'E') return step[2];
            seen[r][c] = true;
            for (int d = -1; d <= 1; d += 2) {
                queue.add(new int[] {r + d, c, step[2] + 1});
                queue.add(new int[] {r, c + d, step[2] + 1});
            }
        }
        return -1;
    }
}
