package gridproof;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A class of the program, as the warm runner changes it before loading it. The format is in chapter 4 of the JVM specification. */
final class ClassFile {
  /** The name under which a static initializer can be called again. It is as long as its own. */
  static final String INITIALIZER = "$clinit$";

  private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
  /** The size of a constant after its tag, by tag. */
  private static final int[] CONSTANT_SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
  private static final int STATIC = 0x8, FINAL = 0x10, SYNTHETIC = 0x1000, ENUM = 0x4000;

  private final byte[] content;
  private final ByteBuffer bytes;
  /** Where each constant lies, after its tag, and where the last one ends. */
  private final int[] places;
  private int end = 10;
  private final Map<Integer, String> texts = new HashMap<>();

  ClassFile(byte[] content) {
    this.content = content;
    bytes = ByteBuffer.wrap(content);
    places = new int[bytes.getChar(8)];
    for (int index = 1; index < places.length; index++) {
      int tag = content[end];
      places[index] = end + 1;
      int length = tag == UTF8 ? bytes.getChar(end + 1) : 0;
      if (tag == UTF8) texts.put(index, new String(content, end + 3, length, StandardCharsets.ISO_8859_1));
      if (tag == LONG || tag == DOUBLE) index++;
      end += 1 + CONSTANT_SIZES[tag] + length;
    }
  }

  private String textAt(int place) {
    return texts.get((int) bytes.getChar(place));
  }

  /** Where the flags of each static field lie, unless the field is a constant. */
  private List<Integer> staticFields() {
    List<Integer> found = new ArrayList<>();
    int place = end + 8 + 2 * bytes.getChar(end + 6);
    int count = bytes.getChar(place);
    place += 2;
    for (int field = 0; field < count; field++) {
      int start = place;
      boolean isConstant = false;
      place += 8;
      for (int left = bytes.getChar(start + 6); left > 0; left--) {
        isConstant |= textAt(place).equals("ConstantValue");
        place += 6 + bytes.getInt(place + 2);
      }
      if ((bytes.getChar(start) & STATIC) != 0 && !isConstant) found.add(start);
    }
    return found;
  }

  /** Whether one case could leave something in it for the next. The fields of an enum and the compiler's own never change. */
  boolean hasStatics() {
    if ((bytes.getChar(end) & ENUM) != 0) return false;
    for (int place : staticFields()) if ((bytes.getChar(place) & SYNTHETIC) == 0) return true;
    return false;
  }

  /** Makes its static initializer an ordinary method, which may set any static field. */
  void openStatics() {
    for (int place : staticFields()) bytes.putChar(place, (char) (bytes.getChar(place) & ~FINAL));
    byte[] name = INITIALIZER.getBytes(StandardCharsets.US_ASCII);
    for (Map.Entry<Integer, String> text : texts.entrySet()) {
      if (text.getValue().equals("<clinit>")) System.arraycopy(name, 0, content, places[text.getKey()] + 2, name.length);
    }
  }

  /** The class, with its references to System.exit pointed at WarmRunner. Newer JDKs have no security manager to trap it. */
  byte[] withOwnExit() throws IOException {
    int count = places.length;
    for (int place : places) {
      if (place == 0 || content[place - 1] != METHOD) continue;
      String owner = textAt(places[bytes.getChar(place)]);
      String method = textAt(places[bytes.getChar(place + 2)]);
      if (owner.equals("java/lang/System") && method.equals("exit")) bytes.putChar(place, (char) (count + 1));
    }
    bytes.putChar(8, (char) (count + 2));

    ByteArrayOutputStream patched = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(patched);
    out.write(content, 0, end);
    out.writeByte(UTF8);
    out.writeUTF("gridproof/WarmRunner");
    out.writeByte(CLASS);
    out.writeShort(count);
    out.write(content, end, content.length - end);
    return patched.toByteArray();
  }
}
