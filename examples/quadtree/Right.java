import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Quadtree compression: merges four quarters that are the same digit. */
public class Right {
  static String[] image;

  static String compress(int top, int left, int side) {
    if (side == 1) return image[top].substring(left, left + 1);
    int half = side / 2;
    StringBuilder quarters = new StringBuilder();
    for (int q = 0; q < 4; q++) quarters.append(compress(top + q / 2 * half, left + q % 2 * half, half));
    String code = quarters.toString();
    if (code.equals("0000") || code.equals("1111")) return code.substring(0, 1);
    return quarters.insert(0, '(').append(')').toString();
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    image = new String[Integer.parseInt(in.readLine())];
    for (int row = 0; row < image.length; row++) image[row] = in.readLine();
    System.out.println(compress(0, 0, image.length));
  }
}
