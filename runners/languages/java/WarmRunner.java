package gridproof;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The warm runner for Java: each case gets a new class loader, and so new statics. The protocol is in
 * runners/program/warm-runner.ts.
 */
public final class WarmRunner {
  private static final int LENGTH_DIGITS = 8;
  private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
  private static final OutputStream ERR = new FileOutputStream(FileDescriptor.err);
  private static final Map<String, byte[]> CLASS_FILES = new ConcurrentHashMap<>();
  private static volatile Case current;

  public static void main(String[] args) throws Exception {
    DataInputStream requests = new DataInputStream(System.in);
    String mark = System.getenv("GRIDPROOF_MARK");
    RandomAccessFile inputFile = new RandomAccessFile(System.getenv("GRIDPROOF_INPUT"), "rw");
    byte[] length = new byte[LENGTH_DIGITS];
    while (requests.readNBytes(length, 0, LENGTH_DIGITS) == LENGTH_DIGITS) {
      byte[] input = requests.readNBytes(Integer.parseInt(new String(length, StandardCharsets.US_ASCII)));
      inputFile.seek(0);
      inputFile.write(input);
      inputFile.setLength(input.length);
      current = new Case(args[0], args[1]);
      boolean leftThreads = current.run(input);
      byte[] ending = mark.concat(digits(current.status, 4))
          .concat(digits(current.meter.microseconds(), 12))
          .concat(digits(current.meter.kilobytes(), 12))
          .getBytes(StandardCharsets.US_ASCII);
      ERR.write(ending);
      OUT.write(ending);
      // A thread cannot be stopped, so it must not meet the next case.
      if (leftThreads) break;
    }
    Runtime.getRuntime().halt(0);
  }

  private static String digits(long value, int count) {
    String text = Long.toString(value);
    return "0".repeat(count - text.length()).concat(text);
  }

  /** The program's calls of System.exit lead here. */
  public static void exit(int status) {
    Case ending = current;
    ending.meter.look(Thread.currentThread());
    if (!ending.ended) ending.status = status & 255;
    ending.ended = true;
    throw new Exit();
  }

  private static final class Exit extends Error {}

  /** One run of the program: its threads, its streams and its classes. */
  private static final class Case extends ClassLoader implements Runnable {
    /** One group serves all cases, since old JDKs never free a group. */
    private static final ThreadGroup THREADS = new ThreadGroup("program") {
      @Override public void uncaughtException(Thread thread, Throwable thrown) {
        if (!(thrown instanceof Exit)) thrown.printStackTrace();
      }
    };

    private final String classes;
    private final String mainClass;
    final Meter meter = new Meter();
    volatile int status;
    volatile boolean ended;

    Case(String classes, String mainClass) {
      super(WarmRunner.class.getClassLoader());
      this.classes = classes;
      this.mainClass = mainClass;
    }

    /** Returns whether threads of the program are still alive. */
    boolean run(byte[] input) throws InterruptedException {
      System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
      System.setOut(streamTo(OUT));
      System.setErr(streamTo(ERR));
      Thread main = new Thread(THREADS, this, "main");
      main.setContextClassLoader(this);
      main.start();
      for (Thread awaited = main; awaited != null && !ended; awaited = lookAtThreads()) awaited.join(1);
      ended = true;
      if (THREADS.activeCount() > 0) main.join(20);
      return THREADS.activeCount() > 0;
    }

    /** Measures the program's threads, since one that has ended tells nothing. Returns one that is no daemon. */
    private Thread lookAtThreads() {
      Thread awaited = null;
      Thread[] threads = new Thread[THREADS.activeCount() + 16];
      for (int index = THREADS.enumerate(threads) - 1; index >= 0; index--) {
        meter.look(threads[index]);
        if (!threads[index].isDaemon()) awaited = threads[index];
      }
      return awaited;
    }

    @Override public void run() {
      try {
        Method main = loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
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

    @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] bytes = CLASS_FILES.get(name);
      if (bytes == null) {
        try {
          bytes = ExitRedirect.applyTo(Files.readAllBytes(Paths.get(classes, name.replace('.', '/').concat(".class"))));
        } catch (IOException missing) {
          throw new ClassNotFoundException(name);
        }
        CLASS_FILES.put(name, bytes);
      }
      return defineClass(name, bytes, 0, bytes.length);
    }

    /** Asking the parent first would cost an exception for each of the program's classes. */
    @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!CLASS_FILES.containsKey(name)) return super.loadClass(name, resolve);
      synchronized (getClassLoadingLock(name)) {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
      }
    }
  }
}
