package example.miwire;

import java.io.Serializable;

/**
 * One thing wrong with a document.
 *
 * @param pointer An RFC 6901 JSON Pointer. For a missing or unknown member it names the object.
 * @param message What is wrong there.
 */
public record Fault(String pointer, String message) implements Serializable {
  @Override
  public String toString() {
    return "at \"" + pointer + "\": " + message;
  }
}
