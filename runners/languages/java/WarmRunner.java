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
  private static final DataInputStream REQUESTS = new DataInputStream(System.in);
  private static final String MARK = System.getenv("GRIDPROOF_MARK");
  /** A longer case may have filled its thread's stack, and only the thread's end frees that. */
  private static final long QUICK_MICROSECONDS = 2000;
  /** One group serves all cases, since old JDKs never free a group. */
  private static final ThreadGroup THREADS = new ThreadGroup("program") {
    @Override public void uncaughtException(Thread thread, Throwable thrown) {
      if (!(thrown instanceof Exit)) thrown.printStackTrace();
    }
  };

  private static String classes;
  private static String mainClass;
  private static RandomAccessFile inputFile;
  private static volatile Case current;

  public static void main(String[] args) throws Exception {
    classes = args[0];
    mainClass = args[1];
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
      for (current.run(); canReuseThread() && REQUESTS.available() > 0; current.run()) {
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

  /** The end of the requests is the runner's end. */
  private static void receiveCase() throws IOException {
    byte[] length = REQUESTS.readNBytes(LENGTH_DIGITS);
    if (length.length < LENGTH_DIGITS) Runtime.getRuntime().halt(0);
    byte[] input = REQUESTS.readNBytes(Integer.parseInt(new String(length, StandardCharsets.US_ASCII)));
    inputFile.seek(0);
    inputFile.write(input);
    inputFile.setLength(input.length);
    current = new Case(input);
  }

  private static void reportCase() throws IOException {
    byte[] ending = MARK.concat(digits(current.status, 4))
        .concat(digits(current.meter.microseconds(), 12))
        .concat(digits(current.meter.kilobytes(), 12))
        .getBytes(StandardCharsets.US_ASCII);
    ERR.write(ending);
    OUT.write(ending);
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
    ending.exited = true;
    throw new Exit();
  }

  private static final class Exit extends Error {}

  /** One run of the program: its streams and its classes. */
  private static final class Case extends ClassLoader {
    final Meter meter = new Meter();
    volatile int status;
    volatile boolean ended;
    /** It has called System.exit, so its threads are not waited for. */
    volatile boolean exited;

    Case(byte[] input) {
      super(WarmRunner.class.getClassLoader());
      System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
      System.setOut(streamTo(OUT));
      System.setErr(streamTo(ERR));
    }

    void run() {
      Thread.currentThread().setContextClassLoader(this);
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
