import java.io.*;
import java.util.*;

class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer words = new StringTokenizer(in.readLine());
    int n = Integer.parseInt(words.nextToken()), m = Integer.parseInt(words.nextToken());
    int[] board = new int[n * m], touches = new int[n * m];
    for (int cell = 0; cell < n * m; cell++) {
      if (cell % m == 0) words = new StringTokenizer(in.readLine());
      board[cell] = Integer.parseInt(words.nextToken());
    }
    touches[0] = 1;
    int hours = -1;
    for (Queue<Integer> air = new ArrayDeque<>(List.of(0)); !air.isEmpty(); hours++) {
      Queue<Integer> melted = new ArrayDeque<>();
      while (!air.isEmpty()) {
        int cell = air.poll();
        for (int next : new int[] {cell - m, cell + m, cell - 1, cell + 1}) {
          if (next >= 0 && next < n * m && ++touches[next] == 1 + board[next]) (board[next] == 1 ? melted : air).add(next);
        }
      }
      air = melted;
    }
    System.out.println(hours);
  }
}
