package example.miwire;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.json.JsonMapper;

// The build treats warnings as errors, and any id that is named here may be retired.
@SuppressWarnings("deprecation")
class MiWireTest {
  record Event(Widget value, StepId step) {}

  /** Holds a scalar of any class. No test uses a chart, whose shapes belong to the dashboard. */
  private static ApprovalAction cell(Object value) {
    return new ApprovalAction(ActionId.NOTIFY_SUPPLIER, Collections.singletonMap("a", value));
  }

  private static void assertCellJson(String expected, Object value) {
    assertJson(
        "{'action':'notify_supplier','params':{'a':" + expected + "}}", MiWire.encode(cell(value)));
  }

  private static void assertJson(String expected, String actual) {
    assertEquals(expected.replace('\'', '"'), actual);
  }

  private static void assertRefused(String text, Executable action) {
    String message = assertThrows(InvalidPayloadException.class, action).getMessage();
    assertTrue(message.contains(text), message);
  }

  @Test
  void encodeOmitsOnlyWhatIsAbsent() {
    assertCellJson("null", null);
    assertJson("{'entities':[]}", MiWire.encode(new Basis().withEntities(List.of())));
    assertJson(
        "{'answer':'refused','withheld':0}",
        MiWire.encode(new RunResult(Answer.REFUSED).withWithheld(0L)));
  }

  @Test
  void cellsTakeDecimalsAndDates() {
    assertCellJson("12.5", new BigDecimal("12.5"));
    assertCellJson("'2026-03-01'", LocalDate.of(2026, 3, 1));
  }

  @Test
  void encodeRefuses() {
    var unknownUnit = new UnitId("not_a_registered_unit");
    assertRefused("/unit", () -> MiWire.encode(new UnitCount(1, unknownUnit)));
    assertRefused("later", () -> MiWire.encode(new Decision(true).withExtra(Map.of("later", 1))));
    assertRefused(
        "extra holds", () -> MiWire.encode(new Decision(true).withExtra(Map.of("comment", "hi"))));
    assertRefused("/params/a\": must be a finite", () -> MiWire.encode(cell(Double.NaN)));
    assertRefused("finite", () -> MiWire.forward(cell(Float.POSITIVE_INFINITY)));
    assertRefused("/params/a", () -> MiWire.encode(cell(List.of(1))));
    assertRefused(
        "and 2 more",
        () ->
            MiWire.encode(
                new Intent(IntentId.UNSUPPORTED).withDimensions(Collections.nCopies(7, ""))));
  }

  @Test
  void encodeRefusesValuesThatWouldChange() {
    for (Number number :
        List.<Number>of(
            123456789012345678L,
            100000000000000001L,
            0x1p60,
            new BigDecimal("-12345678901234567890.5"))) {
      assertRefused("/params/a\": is a number past 2^53 - 1", () -> MiWire.encode(cell(number)));
    }
    assertRefused("/params/a\": is binary", () -> MiWire.encode(cell(new byte[] {52, 50})));
  }

  @Test
  void encodeKeepsExactValues() {
    assertCellJson("9007199254740991", (1L << 53) - 1);
    assertCellJson("100000000000000000000", 1e20);
    var id = new UUID(1, 2);
    assertCellJson("'" + id + "'", id);
  }

  @Test
  void decodeRefusesWithOneFault() {
    Map.of(
            "",
            "cannot be read as JSON",
            "{} {}",
            "cannot be read as JSON",
            "{\"a\":1e999999999}",
            "finite",
            "[".repeat(20_000),
            "nesting depth",
            "null",
            "must be an object",
            "{\"phase\":5}",
            "must be one of [data, error, spec]",
            "{\"phase\":\"error\",\"widgetId\":\"w\"}",
            "'code'")
        .forEach(
            (json, text) -> {
              Executable decode = () -> MiWire.decode(json, Widget.class);
              assertRefused(text, decode);
              assertEquals(1, assertThrows(InvalidPayloadException.class, decode).faults().size());
            });
  }

  @Test
  void unknownMembersKeepTheirNamesAndIntegers() {
    String json = "{\"approved\":true,\"Approved\":false,\"extra\":null,\"n\":9007199254740993}";
    assertEquals(json, MiWire.forward(MiWire.decode(json, Decision.class)));
  }

  @Test
  void anyJacksonMapperBindsAndValidates() {
    var mapper = new JsonMapper();
    var event = new Event(new WidgetErrorFrame("w", new ErrorCode("later")), StepId.PLAN_QUERY);
    String json = mapper.writeValueAsString(event);
    assertJson(
        "{'value':{'phase':'error','widgetId':'w','code':'later'},'step':'plan_query'}", json);
    assertEquals(event, mapper.readValue(json, Event.class));
    var failure =
        assertThrows(
            DatabindException.class, () -> mapper.readValue("{\"value\":{}}", Event.class));
    assertTrue(failure.getCause() instanceof InvalidPayloadException);
  }

  @Test
  void recordsCopyTheirLists() {
    var values = new ArrayList<Object>(List.of("north"));
    var filter = new Filter("region", values);
    values.clear();
    assertEquals(List.of("north"), filter.values());
  }

  @Test
  void idsKnowTheirFlags() {
    assertTrue(new StepId("query_data").isKnown() && StepId.QUERY_DATA.readsData());
    assertFalse(StepId.PLAN_QUERY.readsData());
    assertFalse(new ErrorCode("not_a_registered_code").isKnown());
    assertFalse(new ErrorCode("not_a_registered_code").isRetryable());
  }
}
