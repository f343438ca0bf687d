import type { Registries } from "@mi-wire/contract";
import { registries as current } from "@mi-wire/contract/registries";
import type { Files } from "../files.ts";
import { javaIds } from "./java-ids.ts";
import { javaModels } from "./java-models.ts";
import { body, javaFile, javaString } from "./java-source.ts";
import { idSets } from "./typed/id-sets.ts";
import { payloadModels } from "./typed/models.ts";
import { embeddedSchemas } from "./typed/schema.ts";
import { VERSIONS } from "./typed/versions.ts";

const GENERATED = "packages/sdk-java/src/generated";

function versions(): string {
  const constants = VERSIONS.map(
    ({ java, description, value }) =>
      `/** ${description} */\npublic static final String ${java} = ${javaString(value)};`,
  );
  return `/** The versions that this library follows. */
public final class Versions ${body([...constants, "private Versions() {}"])}`;
}

export function javaFiles(registries: Registries = current): Files {
  const classes: [name: string, code: string][] = [
    ...idSets(registries).map((set): [string, string] => [set.name, javaIds(set)]),
    ...javaModels(payloadModels()),
    ["Versions", versions()],
  ];
  return {
    ...Object.fromEntries(
      classes.map(([name, code]) => [
        `${GENERATED}/java/example/miwire/${name}.java`,
        javaFile(code),
      ]),
    ),
    ...embeddedSchemas(`${GENERATED}/resources/example/miwire`),
  };
}
