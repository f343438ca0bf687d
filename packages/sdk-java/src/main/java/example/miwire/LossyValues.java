package example.miwire;

import java.math.BigDecimal;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/** Finds values that pass the schema, but would not reach a browser as they are. */
final class LossyValues {
  private static final double MAX_SAFE_INTEGER = (1L << 53) - 1;

  /** A double keeps any number of this many significant digits. */
  private static final int EXACT_DIGITS = 15;

  private LossyValues() {}

  static void refuse(JsonNode document) {
    try (var parser = Json.MAPPER.treeAsTokens(document)) {
      for (var token = parser.nextToken(); token != null; token = parser.nextToken()) {
        String message;
        if (token == JsonToken.VALUE_EMBEDDED_OBJECT) {
          message = "is binary, and would be sent as base64: convert it to a string or a number";
        } else if (token.isNumeric() && isRounded(parser.getNumberValue())) {
          message =
              "is a number past 2^53 - 1, which JavaScript rounds: send an id as a string, and"
                  + " round an amount to 15 digits";
        } else {
          continue;
        }
        String pointer = parser.streamReadContext().pathAsPointer().toString();
        // The bounds in a JSON Schema may be as large as a long.
        if (!pointer.startsWith("/responseSchema/")) {
          throw new InvalidPayloadException(pointer, message);
        }
      }
    }
  }

  private static boolean isRounded(Number number) {
    return Math.abs(number.doubleValue()) > MAX_SAFE_INTEGER
        && new BigDecimal(number.toString()).stripTrailingZeros().precision() > EXACT_DIGITS;
  }
}
