import java.io.*;

/** Runs Main in this process for some seconds, on the inputs between the commas of standard input. Prints the runs a second. */
public class BareLoop {
  public static void main(String[] args) throws Exception {
    String[] inputs = new String(System.in.readAllBytes()).split(",");
    PrintStream result = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    long start = System.nanoTime();
    long runs = 0;
    for (; System.nanoTime() - start < 1e9 * Double.parseDouble(args[0]); runs += inputs.length) {
      for (String input : inputs) {
        System.setIn(new ByteArrayInputStream(input.getBytes()));
        Main.main(args);
      }
    }
    result.println(1e9 * runs / (System.nanoTime() - start));
  }
}
