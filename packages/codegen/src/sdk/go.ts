import type { Registries } from "@mi-wire/contract";
import { registries as current } from "@mi-wire/contract/registries";
import type { Files } from "../files.ts";
import { goIds } from "./go-ids.ts";
import { goModels } from "./go-models.ts";
import { goComment, goFile, goString } from "./go-source.ts";
import { idSets } from "./typed/id-sets.ts";
import { payloadModels } from "./typed/models.ts";
import { embeddedSchemas } from "./typed/schema.ts";
import { VERSIONS } from "./typed/versions.ts";

const SDK = "packages/sdk-go";

export function goFiles(registries: Registries = current): Files {
  const versions = VERSIONS.map(
    ({ go, description, value }) =>
      `${goComment(go, description)}\nconst ${go} = ${goString(value)}`,
  );
  return {
    [`${SDK}/generated/mi/ids.go`]: goIds(idSets(registries)),
    [`${SDK}/generated/mi/models.go`]: goModels(payloadModels()),
    [`${SDK}/generated/mi/versions.go`]: goFile(["package mi", ...versions]),
    ...embeddedSchemas(`${SDK}/internal/codec/generated`),
  };
}
