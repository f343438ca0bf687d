package example.miwire;

import java.math.BigDecimal;
import tools.jackson.databind.node.BigIntegerNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.NumericNode;

/**
 * Holds a double past the range of long as the integer that it is. The validator would otherwise
 * compare it with an integer's bounds through asLong, and throw on a count of 1e19.
 */
final class Nodes extends JsonNodeFactory {
  private static final long serialVersionUID = 1;

  @Override
  public NumericNode numberNode(double value) {
    if (Double.isFinite(value) && Math.abs(value) >= Long.MAX_VALUE) {
      return new BigIntegerNode(BigDecimal.valueOf(value).toBigInteger());
    }
    return super.numberNode(value);
  }
}
