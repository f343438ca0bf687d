package example.miwire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Map;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Answers the conformance runner in the payload role. */
final class Adapter {
  // Answers are ASCII, so that the platform's encoding does not matter.
  private static final JsonMapper MAPPER =
      JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

  private Adapter() {}

  public static void main(String[] args) {
    new BufferedReader(new InputStreamReader(System.in, UTF_8))
        .lines()
        .map(MAPPER::readTree)
        .map(Adapter::reply)
        .map(MAPPER::writeValueAsString)
        .forEach(System.out::println);
  }

  private static Map<String, ?> reply(JsonNode request) {
    JsonNode id = request.get("id");
    JsonNode input = request.path("input");
    String op = request.path("op").asString("");
    if (op.equals("hello")) {
      return Map.of("id", id, "result", Map.of("roles", List.of("payload")));
    }
    var type = Catalogue.DOCUMENTS.get(input.path("schema").asString(""));
    if (!op.equals("validate") || type == null) {
      return Map.of("id", id, "error", "cannot " + op + " " + input.path("schema"));
    }
    boolean strict = input.path("mode").asString().equals("emit");
    return Map.of("id", id, "result", roundTrip(input.path("json").asString(), type, strict));
  }

  private static Map<String, ?> roundTrip(
      String json, Class<? extends Payload> type, boolean strict) {
    try {
      if (strict) {
        MiWire.validate(json, type);
      }
      Payload payload = MiWire.decode(json, type);
      return Map.of(
          "valid", true, "json", strict ? MiWire.encode(payload) : MiWire.forward(payload));
    } catch (InvalidPayloadException refusal) {
      return Map.of(
          "valid", false, "pointers", refusal.faults().stream().map(Fault::pointer).toList());
    }
  }
}
