package example.miwire;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.path.PathType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The two embedded forms of the payloads' schemas. */
enum Mode {
  EMIT("emit.json"),
  READ("read.json");

  private final Map<Class<?>, Schema> schemas = new HashMap<>();

  Mode(String resource) {
    Schema root = load(resource);
    for (Class<?> type : Catalogue.READERS.keySet()) {
      Schema schema =
          root.getSubSchema(SchemaLocation.Fragment.of("/$defs/" + type.getSimpleName()));
      // Resolving references now leaves nothing for threads to race over.
      schema.initializeValidators();
      schemas.put(type, schema);
    }
  }

  /** Returns the record class that holds a valid document. */
  Class<?> check(JsonNode document, Class<?> type) {
    Union union = Catalogue.UNIONS.get(type);
    Class<?> holder = union == null ? type : union.variantOf(document);
    Schema schema = schemas.get(holder);
    if (schema == null) {
      throw new IllegalArgumentException("The contract has no schema for " + type.getName());
    }
    List<Fault> faults =
        schema.validate(document).stream()
            .map(error -> new Fault(error.getInstanceLocation().toString(), error.getMessage()))
            .toList();
    if (!faults.isEmpty()) {
      throw new InvalidPayloadException(faults);
    }
    if (this == EMIT) {
      LossyValues.refuse(document);
    }
    return holder;
  }

  private static Schema load(String resource) {
    var config =
        SchemaRegistryConfig.builder()
            .pathType(PathType.JSON_POINTER)
            .locale(Locale.ENGLISH)
            .build();
    var registry =
        SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12,
            builder ->
                builder
                    .schemaRegistryConfig(config)
                    .schemaLoader(loader -> loader.allow(iri -> false)));
    try (InputStream source = Mode.class.getResourceAsStream(resource)) {
      return registry.getSchema(source, InputFormat.JSON);
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }
}
