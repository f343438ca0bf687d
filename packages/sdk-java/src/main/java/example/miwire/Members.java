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
  private final Set<String> optionalKeys = new HashSet<>();

  Members(Object object) {
    values = new LinkedHashMap<>(object(object));
  }

  <T> @Nullable T take(String key, Function<Object, T> reader) {
    return readUnlessNull(values.remove(key), reader);
  }

  /** A null component means absent, so a member that is null stays behind for the extra map. */
  <T> @Nullable T takeOptional(String key, Function<Object, T> reader) {
    return values.get(key) == null ? null : take(key, reader);
  }

  /** What was not taken, less the members that can have only one value. */
  Map<String, @Nullable Object> rest(String... constants) {
    List.of(constants).forEach(values::remove);
    return values;
  }

  Members with(String key, @Nullable Object value) {
    values.put(key, value);
    return this;
  }

  Members withOptional(String key, @Nullable Object value) {
    optionalKeys.add(key);
    return value == null ? this : with(key, value);
  }

  /** A null in extra stands for an optional member that is null and not absent. */
  Map<String, @Nullable Object> withExtra(Map<String, @Nullable Object> extra) {
    extra.forEach(
        (key, value) -> {
          if (optionalKeys.contains(key) ? value != null : values.containsKey(key)) {
            throw new IllegalArgumentException(
                "extra holds \"" + key + "\", which the contract names");
          }
          values.putIfAbsent(key, value);
        });
    return values;
  }

  /** Map.copyOf would refuse null values and lose the order. */
  static <T extends @Nullable Object> Map<String, T> copy(Map<String, T> map) {
    return Collections.unmodifiableMap(new LinkedHashMap<>(map));
  }

  /** List.copyOf would refuse null items. */
  static <T extends @Nullable Object> List<T> copy(List<T> list) {
    return list.stream().toList();
  }

  @SuppressWarnings("unchecked")
  private static Map<String, @Nullable Object> object(Object value) {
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
    return value -> ((List<?>) value).stream().map(item -> readUnlessNull(item, reader)).toList();
  }

  static <T> Function<Object, Map<String, T>> map(Function<Object, T> reader) {
    return value -> {
      var map = new LinkedHashMap<String, T>();
      object(value).forEach((key, member) -> map.put(key, readUnlessNull(member, reader)));
      return map;
    };
  }

  static <T> Function<Object, T> variant(Class<T> type) {
    return value -> {
      Union union = Catalogue.UNIONS.get(type);
      Class<?> variant = union.variants().get(object(value).get(union.tag()));
      return type.cast(Catalogue.READERS.get(variant).apply(value));
    };
  }

  private static <T> @Nullable T readUnlessNull(
      @Nullable Object value, Function<Object, T> reader) {
    return value == null ? null : reader.apply(value);
  }
}
