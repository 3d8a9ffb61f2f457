package gridproof;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Calls a solution's method. The protocol is in runners/calls/driver.ts. */
public final class Call {
  /** The method cannot be called, which is no fault of its logic. */
  private static final class Misfit extends Exception {
    Misfit(String why) {
      super(why);
    }
  }

  public static void main(String[] args) throws Throwable {
    PrintStream reply = System.out;
    boolean showsPrints = System.getenv("GRIDPROOF_SHOW_PRINTS") != null;
    System.setOut(showsPrints ? System.err : new PrintStream(new OutputStream() {
      @Override public void write(int value) {}

      @Override public void write(byte[] bytes, int offset, int length) {}
    }));
    String[] call = System.getenv("GRIDPROOF_CALL").split(" ");
    StringBuilder line = new StringBuilder("gridproof-");
    try {
      List<String> lines = readLines();
      int count = Integer.parseInt(call[2]);
      Object answer = null;
      for (int first = 0; first < lines.size(); first += count)
        answer = answer(call[0], call[1], lines.subList(first, first + count), Boolean.parseBoolean(call[3]));
      write(answer, line.append("answer "));
    } catch (Misfit misfit) {
      line.append("misfit ").append(misfit.getMessage());
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
    reply.println(line);
    reply.flush();
  }

  private static List<String> readLines() throws IOException {
    List<String> lines = new ArrayList<>();
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = input.readLine(); line != null; line = input.readLine()) lines.add(line);
    return lines;
  }

  private static Object answer(String className, String name, List<String> lines, boolean inPlace) throws Exception {
    Misfit misfit = new Misfit("it has no method ".concat(name).concat(" that takes these arguments"));
    Class<?> owner;
    try {
      owner = Thread.currentThread().getContextClassLoader().loadClass(className);
    } catch (ClassNotFoundException missing) {
      throw misfit;
    }
    for (Method method : methodsNamed(owner, name, lines.size())) {
      Object[] arguments = new Object[lines.size()];
      try {
        for (int place = 0; place < arguments.length; place++)
          arguments[place] = new Argument(lines.get(place)).parse(method.getGenericParameterTypes()[place]);
      } catch (Misfit other) {
        misfit = other;
        continue;
      }
      method.setAccessible(true);
      Object result = method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instanceOf(owner), arguments);
      return inPlace ? arguments[0] : result;
    }
    throw misfit;
  }

  /** Of overloads, the public ones come first. */
  private static List<Method> methodsNamed(Class<?> owner, String name, int parameters) {
    List<Method> methods = new ArrayList<>();
    for (Method method : owner.getDeclaredMethods()) {
      if (!method.getName().equals(name) || method.getParameterCount() != parameters) continue;
      methods.add(Modifier.isPublic(method.getModifiers()) ? 0 : methods.size(), method);
    }
    return methods;
  }

  private static Object instanceOf(Class<?> owner) throws Exception {
    try {
      Constructor<?> constructor = owner.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (NoSuchMethodException missing) {
      throw new Misfit("its class has no constructor without parameters");
    }
  }

  private static void write(Object value, StringBuilder json) {
    if (value == null || value instanceof Boolean || value instanceof Number) {
      json.append(value instanceof Float ? (Object) ((Float) value).doubleValue() : value);
    } else if (value.getClass().isArray()) {
      json.append('[');
      for (int index = 0; index < Array.getLength(value); index++)
        write(Array.get(value, index), index > 0 ? json.append(',') : json);
      json.append(']');
    } else if (value instanceof Collection) {
      write(((Collection<?>) value).toArray(), json);
    } else {
      json.append('"');
      for (char unit : value.toString().toCharArray()) {
        if (unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\') json.append(unit);
        else json.append("\\u").append(Integer.toHexString(0x10000 | unit).substring(1));
      }
      json.append('"');
    }
  }

  /** One line of the input, which is read as whatever type the method's parameter has. */
  private static final class Argument {
    private final String line;
    private int next;

    Argument(String line) {
      this.line = line;
    }

    Object parse(Type type) throws Misfit {
      char first = line.charAt(next);
      return first == '[' ? parseList(type) : first == '"' ? parseText(type) : parseNumber(type);
    }

    private void demand(boolean fits) throws Misfit {
      if (fits) return;
      String start = line.substring(0, Math.min(60, line.length()));
      throw new Misfit("the type of its parameter cannot hold this argument: ".concat(start));
    }

    private Object parseList(Type type) throws Misfit {
      Class<?> component = type instanceof Class ? ((Class<?>) type).getComponentType() : null;
      ParameterizedType generic = type instanceof ParameterizedType ? (ParameterizedType) type : null;
      demand(component != null || generic != null && ((Class<?>) generic.getRawType()).isAssignableFrom(ArrayList.class));
      Type itemType = component != null ? component : generic.getActualTypeArguments()[0];
      List<Object> items = new ArrayList<>();
      for (next++; line.charAt(next) != ']'; next += line.charAt(next) == ',' ? 1 : 0) items.add(parse(itemType));
      next++;
      if (component == null) return items;
      Object array = Array.newInstance(component, items.size());
      for (int index = 0; index < items.size(); index++) Array.set(array, index, items.get(index));
      return array;
    }

    /** The text comes from JSON.stringify, and has no control characters but the tab. */
    private Object parseText(Type type) throws Misfit {
      StringBuilder text = new StringBuilder();
      for (next++; line.charAt(next) != '"'; next++) {
        boolean isEscaped = line.charAt(next) == '\\';
        if (isEscaped) next++;
        text.append(isEscaped && line.charAt(next) == 't' ? '\t' : line.charAt(next));
      }
      next++;
      if (type == String.class) return text.toString();
      demand((type == char.class || type == Character.class) && text.length() == 1);
      return text.charAt(0);
    }

    private Object parseNumber(Type type) throws Misfit {
      int start = next;
      while (next < line.length() && line.charAt(next) != ',' && line.charAt(next) != ']') next++;
      long number = Long.parseLong(line.substring(start, next));
      if (type == long.class || type == Long.class) return number;
      if (type == double.class || type == Double.class) return (double) number;
      if ((type == boolean.class || type == Boolean.class) && (number == 0 || number == 1)) return number == 1;
      demand((type == int.class || type == Integer.class) && number == (int) number);
      return (int) number;
    }
  }
}
