package gridproof;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** Points a class's references to System.exit at WarmRunner. Newer JDKs have no security manager to trap it. */
final class ExitRedirect {
  private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
  /** The size of a constant after its tag, by tag (JVM specification, section 4.4). */
  private static final int[] CONSTANT_SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  static byte[] applyTo(byte[] classFile) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(classFile);
    int count = bytes.getChar(8);
    int[] places = new int[count];
    Map<Integer, String> texts = new HashMap<>();
    int end = 10;
    for (int index = 1; index < count; index++) {
      int tag = classFile[end];
      places[index] = end + 1;
      int length = tag == UTF8 ? bytes.getChar(end + 1) : 0;
      if (tag == UTF8) texts.put(index, new String(classFile, end + 3, length, StandardCharsets.ISO_8859_1));
      if (tag == LONG || tag == DOUBLE) index++;
      end += 1 + CONSTANT_SIZES[tag] + length;
    }
    for (int place : places) {
      if (place == 0 || classFile[place - 1] != METHOD) continue;
      String owner = texts.get((int) bytes.getChar(places[bytes.getChar(place)]));
      String method = texts.get((int) bytes.getChar(places[bytes.getChar(place + 2)]));
      if (owner.equals("java/lang/System") && method.equals("exit")) bytes.putChar(place, (char) (count + 1));
    }
    bytes.putChar(8, (char) (count + 2));

    ByteArrayOutputStream patched = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(patched);
    out.write(classFile, 0, end);
    out.writeByte(UTF8);
    out.writeUTF("gridproof/WarmRunner");
    out.writeByte(CLASS);
    out.writeShort(count);
    out.write(classFile, end, classFile.length - end);
    return patched.toByteArray();
  }
}
