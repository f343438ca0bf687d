package example.miwire;

import java.util.Map;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;

/** A sealed interface's classes, by the value of one member. */
record Union(String tag, Map<String, Class<?>> variants) {
  /** Choosing before validation keeps the faults of the other variants out of the error. */
  Class<?> variantOf(JsonNode document) {
    if (!document.isObject()) {
      throw new InvalidPayloadException("", "must be an object");
    }
    Class<?> variant = variants.get(document.path(tag).stringValue(""));
    if (variant == null) {
      throw new InvalidPayloadException(
          "/" + tag, "must be one of " + new TreeSet<>(variants.keySet()));
    }
    return variant;
  }
}
