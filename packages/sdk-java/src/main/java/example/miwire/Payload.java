package example.miwire;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A payload of the contract, or a part of one. Only this package's records implement it. */
public interface Payload {
  /** The members that are present, by their keys on the wire. Jackson writes this map. */
  Map<String, @Nullable Object> members();
}
