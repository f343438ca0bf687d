package example.miwire;

import tools.jackson.databind.JsonNode;

/**
 * Reads, writes and validates payloads. Writers are strict and readers are tolerant. Every method
 * is thread-safe, touches no network, and refuses with an {@link InvalidPayloadException}.
 */
public final class MiWire {
  private MiWire() {}

  /** Reads a document that passes the read schema. Unknown ids and members are kept. */
  public static <T extends Payload> T decode(String json, Class<T> type) {
    return read(Json.parse(json), type);
  }

  /** Writes a payload that passes the emit schema, and holds no bytes or rounded number. */
  public static String encode(Payload payload) {
    return write(payload, Mode.EMIT);
  }

  /** Writes a payload that passes the read schema, to pass on what a newer writer sent. */
  public static String forward(Payload payload) {
    return write(payload, Mode.READ);
  }

  /** Refuses a document unless it passes the emit schema, and holds no rounded number. */
  public static void validate(String json, Class<? extends Payload> type) {
    Mode.EMIT.check(Json.parse(json), type);
  }

  static <T extends Payload> T read(JsonNode document, Class<T> type) {
    Class<?> holder = Mode.READ.check(document, type);
    return type.cast(
        Catalogue.READERS.get(holder).apply(Json.MAPPER.treeToValue(document, Object.class)));
  }

  private static String write(Payload payload, Mode mode) {
    JsonNode document = Json.tree(payload);
    mode.check(document, payload.getClass());
    return Json.MAPPER.writeValueAsString(document);
  }
}
