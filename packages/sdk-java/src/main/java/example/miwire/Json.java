package example.miwire;

import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Jackson, with its failures as faults. */
final class Json {
  static final JsonMapper MAPPER =
      JsonMapper.builder()
          .nodeFactory(new Nodes())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private Json() {}

  static JsonNode parse(String text) {
    try {
      return finite(MAPPER.readValue(text, JsonNode.class));
    } catch (JacksonException cause) {
      throw new InvalidPayloadException(
          "", "cannot be read as JSON: " + cause.getOriginalMessage());
    }
  }

  static JsonNode tree(Object value) {
    try {
      return finite(MAPPER.valueToTree(value));
    } catch (JacksonException cause) {
      throw new InvalidPayloadException(
          "", "cannot be written as JSON: " + cause.getOriginalMessage());
    }
  }

  /** Jackson would write NaN and the infinities as strings, which a cell's schema accepts. */
  private static JsonNode finite(JsonNode document) {
    try (var parser = MAPPER.treeAsTokens(document)) {
      for (var token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isNumeric() && !Double.isFinite(parser.getNumberValue().doubleValue())) {
          JsonPointer place = parser.streamReadContext().pathAsPointer();
          throw new InvalidPayloadException(place.toString(), "must be a finite 64-bit float");
        }
      }
    }
    return document;
  }
}
