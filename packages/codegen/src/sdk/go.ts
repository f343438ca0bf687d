import type { Registries } from "@mi-wire/contract";
import { registries as current } from "@mi-wire/contract/registries";
import { DOCUMENTS, type Document } from "../documents.ts";
import type { Files } from "../files.ts";
import { goIdNames, goIds } from "./go-ids.ts";
import { goModels, goRoundTrips } from "./go-models.ts";
import { goComment, goFile, goString } from "./go-source.ts";
import { idSets } from "./typed/id-sets.ts";
import { payloadModels, refuseTakenNames } from "./typed/models.ts";
import { embeddedSchemas } from "./typed/schema.ts";
import { VERSIONS } from "./typed/versions.ts";

const SDK = "packages/sdk-go";

export function goFiles(
  registries: Registries = current,
  documents: Document[] = DOCUMENTS,
): Files {
  const models = payloadModels(documents);
  const sets = idSets(registries, models);
  refuseTakenNames(models, "Go", ["Payload", ...VERSIONS.map(({ go }) => go), ...goIdNames(sets)]);
  const versions = VERSIONS.map(
    ({ go, description, value }) =>
      `${goComment(go, description)}\nconst ${go} = ${goString(value)}`,
  );
  return {
    [`${SDK}/generated/mi/ids.go`]: goIds(sets),
    [`${SDK}/generated/mi/models.go`]: goModels(models),
    [`${SDK}/generated/mi/versions.go`]: goFile(["package mi", ...versions]),
    [`${SDK}/internal/adapter/generated/documents.go`]: goRoundTrips(models),
    ...embeddedSchemas(documents, `${SDK}/internal/codec/generated`),
  };
}
