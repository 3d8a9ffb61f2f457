package gridproof;

import java.io.*;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The warm runner for Java: each case gets new streams, and new statics (Program.java). The protocol is in
 * runners/program/warm-runner.ts.
 */
public final class WarmRunner {
  private static final int LENGTH_DIGITS = 8;
  private static final FileOutputStream OUT = new FileOutputStream(FileDescriptor.out);
  private static final FileOutputStream ERR = new FileOutputStream(FileDescriptor.err);
  private static final InputStream REQUESTS = new BufferedInputStream(new FileInputStream(descriptor(3)));
  private static final OutputStream REPLIES = new FileOutputStream(descriptor(3));
  private static final OutputStream RESULTS = new FileOutputStream(descriptor(4));
  /** A longer case may have filled its thread's stack, and only the thread's end frees that. */
  private static final long QUICK_MICROSECONDS = 2000;
  /** One group serves all cases, since old JDKs never free a group. */
  private static final ThreadGroup THREADS = new ThreadGroup("program") {
    @Override public void uncaughtException(Thread thread, Throwable thrown) {
      if (!(thrown instanceof Exit)) thrown.printStackTrace();
    }
  };

  private static Program program;
  private static String[] arguments;
  private static RandomAccessFile inputFile;
  private static volatile Case current;

  public static void main(String[] args) throws Exception {
    program = new Program(args[0], args[1]);
    arguments = Arrays.copyOfRange(args, 2, args.length);
    inputFile = new RandomAccessFile(System.getenv("GRIDPROOF_INPUT"), "rw");
    // A thread cannot be stopped, so one that is left must not meet the next case.
    while (THREADS.activeCount() == 0) {
      receiveCase();
      Thread main = new Thread(THREADS, WarmRunner::runCases, "main");
      main.start();
      for (Thread awaited = main; awaited != null && !current.exited; awaited = lookAtThreads()) awaited.join(1);
      current.ended = true;
      if (THREADS.activeCount() > 0) main.join(20);
      reportCase();
    }
    Runtime.getRuntime().halt(0);
  }

  /**
   * Runs on the thread that the program sees as its main one. To start a thread costs more than a small case, so this
   * goes on to the next case as long as it can. The runner's own thread reports the last case, once the program's
   * other threads have ended.
   */
  private static void runCases() {
    try {
      for (current.run(); canReuseThread() && hasNextCase(); current.run()) {
        current.ended = true;
        reportCase();
        receiveCase();
      }
    } catch (IOException lostPipe) {
      Runtime.getRuntime().halt(1);
    }
  }

  private static boolean canReuseThread() {
    return THREADS.activeCount() == 1
        && !current.exited
        && !Thread.currentThread().isInterrupted()
        && current.meter.microseconds() < QUICK_MICROSECONDS;
  }

  /** Java offers no other way to a descriptor that a process was started with. */
  private static FileDescriptor descriptor(int number) {
    try {
      Constructor<FileDescriptor> constructor = FileDescriptor.class.getDeclaredConstructor(int.class);
      constructor.setAccessible(true);
      return constructor.newInstance(number);
    } catch (ReflectiveOperationException refused) {
      throw new IllegalStateException(refused);
    }
  }

  /** Whether the batch goes on. To wait for the next one on the program's thread would keep the runner's own busy. */
  private static boolean hasNextCase() throws IOException {
    REQUESTS.mark(1);
    int kind = REQUESTS.read();
    REQUESTS.reset();
    return kind != 'e';
  }

  private static void fill(RandomAccessFile file, byte[] content) throws IOException {
    file.seek(0);
    file.write(content);
    file.setLength(content.length);
  }

  /** Follows the requests up to the next case. Their end is the runner's end. */
  private static void receiveCase() throws IOException {
    while (true) {
      byte[] header = REQUESTS.readNBytes(1 + LENGTH_DIGITS);
      if (header.length <= LENGTH_DIGITS) Runtime.getRuntime().halt(0);
      byte[] content = REQUESTS.readNBytes(Integer.parseInt(new String(header, 1, LENGTH_DIGITS, StandardCharsets.US_ASCII)));
      if (header[0] == 'r') {
        fill(inputFile, content);
        program = program.forNextCase();
        current = new Case(content);
        return;
      }
      if (header[0] == 'e') REPLIES.write('e');
      else if (header[0] == 'a') arguments[arguments.length - 1] = new String(content, StandardCharsets.UTF_8);
      else {
        try (RandomAccessFile file = new RandomAccessFile(arguments[header[0] - '1'], "rw")) {
          fill(file, content);
        }
      }
    }
  }

  private static void reportCase() throws IOException {
    StringBuilder line = new StringBuilder().append(current.status);
    line.append(' ').append(current.meter.microseconds()).append(' ').append(current.meter.kilobytes());
    line.append(' ').append(OUT.getChannel().size()).append(' ').append(ERR.getChannel().size()).append('\n');
    RESULTS.write(line.toString().getBytes(StandardCharsets.US_ASCII));
  }

  /** Measures the program's threads, since one that has ended tells nothing. Returns one that is no daemon. */
  private static Thread lookAtThreads() {
    Thread awaited = null;
    Thread[] threads = new Thread[THREADS.activeCount() + 16];
    for (int index = THREADS.enumerate(threads) - 1; index >= 0; index--) {
      current.meter.look(threads[index]);
      if (!threads[index].isDaemon()) awaited = threads[index];
    }
    return awaited;
  }

  static void giveUp(String why) throws IOException {
    RESULTS.write("!".concat(why).concat("\n").getBytes(StandardCharsets.UTF_8));
    Runtime.getRuntime().halt(1);
  }

  /** The program's calls of System.exit lead here. */
  public static void exit(int status) {
    Case ending = current;
    ending.meter.look(Thread.currentThread());
    if (!ending.ended) ending.status = status & 255;
    ending.ended = true;
    ending.exited = true;
    throw new Exit();
  }

  private static final class Exit extends Error {}

  /** One run of the program, with its streams. */
  private static final class Case {
    final Meter meter = new Meter();
    volatile int status;
    volatile boolean ended;
    /** It has called System.exit, so its threads are not waited for. */
    volatile boolean exited;

    Case(byte[] input) {
      System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
      System.setOut(streamTo(OUT));
      System.setErr(streamTo(ERR));
    }

    void run() {
      Thread.currentThread().setContextClassLoader(program);
      try {
        program.run(arguments.clone());
      } catch (Throwable thrown) {
        if (ended) return;
        (thrown instanceof InvocationTargetException ? thrown.getCause() : thrown).printStackTrace();
        status = 1;
      } finally {
        meter.look(Thread.currentThread());
      }
    }

    /**
     * Closing it leaves the runner's own stream open, and nothing gets through after the case has ended. Like the
     * real one, it keeps a single byte in its buffer, and loses it unless the program flushes.
     */
    private PrintStream streamTo(OutputStream target) {
      return new PrintStream(new BufferedOutputStream(new OutputStream() {
        @Override public void write(int value) throws IOException {
          if (!ended) target.write(value);
        }

        @Override public void write(byte[] bytes, int offset, int length) throws IOException {
          if (!ended) target.write(bytes, offset, length);
        }
      }), true, StandardCharsets.UTF_8);
    }
  }
}
