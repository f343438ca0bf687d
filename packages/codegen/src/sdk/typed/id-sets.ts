import { REGISTRY_OF, type Registries, type RegistryName } from "@mi-wire/contract";
import type { Models } from "./models.ts";

export interface Id {
  id: string;
  description?: string;
  deprecated?: { since: string; successor: string };
}

/** A registry, or an enum of the schema. Readers accept unlisted values for both. */
export interface IdSet {
  name: string;
  description: string;
  ids: Id[];
  /** Whether its ids have descriptions. */
  registry: boolean;
  flags: { name: string; ids: Id[] }[];
}

export function idSets(registries: Registries, models: Models): IdSet[] {
  const registered = Object.entries(REGISTRY_OF).map(([name, registry]): IdSet => {
    const ids = registries[registry as RegistryName];
    const flags = Object.entries(ids[0] ?? {})
      .filter(([, value]) => typeof value === "boolean")
      .map(([flag]) => ({ name: flag, ids: ids.filter((entry) => Reflect.get(entry, flag)) }));
    return {
      name,
      description: `An id from the registry of ${registry}.`,
      ids,
      registry: true,
      flags,
    };
  });
  const enums = models.enums
    .filter(({ name }) => !(name in REGISTRY_OF))
    .map(({ name, description, values }): IdSet => {
      const ids = values.map((id) => ({ id }));
      return { name, description, ids, registry: false, flags: [] };
    });
  return [...registered, ...enums];
}
