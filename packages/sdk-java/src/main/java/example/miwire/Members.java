package example.miwire;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An object that a record reads or writes. A schema has passed what is read, so the casts hold. */
final class Members {
  private final Map<String, @Nullable Object> values;
  private final Set<String> named = new HashSet<>();

  Members(Object object) {
    values = new LinkedHashMap<>(object(object));
  }

  <T> @Nullable T take(String key, Function<Object, T> reader) {
    Object value = values.remove(key);
    return value == null ? null : reader.apply(value);
  }

  /** What was not taken, less the members that can have only one value. */
  Map<String, @Nullable Object> rest(String... constants) {
    List.of(constants).forEach(values::remove);
    return values;
  }

  Members with(String key, @Nullable Object value) {
    named.add(key);
    if (value != null) {
      values.put(key, value);
    }
    return this;
  }

  Map<String, @Nullable Object> withExtra(Map<String, @Nullable Object> extra) {
    for (String key : extra.keySet()) {
      if (named.contains(key)) {
        throw new IllegalArgumentException("extra holds \"" + key + "\", which the contract names");
      }
    }
    values.putAll(extra);
    return values;
  }

  /** Map.copyOf would refuse null values and lose the order. */
  static Map<String, @Nullable Object> copy(Map<String, @Nullable Object> map) {
    return Collections.unmodifiableMap(new LinkedHashMap<>(map));
  }

  @SuppressWarnings("unchecked")
  static Map<String, @Nullable Object> object(Object value) {
    return (Map<String, @Nullable Object>) value;
  }

  static Long integer(Object value) {
    return ((Number) value).longValue();
  }

  static Double number(Object value) {
    return ((Number) value).doubleValue();
  }

  static <T> Function<Object, T> id(Function<String, T> constructor) {
    return value -> constructor.apply((String) value);
  }

  static <T> Function<Object, List<T>> list(Function<Object, T> reader) {
    return value -> ((List<?>) value).stream().map(reader).toList();
  }
}
