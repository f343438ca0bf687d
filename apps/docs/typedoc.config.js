import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Converter } from "typedoc";

/** The source file of each public import, and the name that it is imported by. */
const imports = new Map(
  globSync(join(import.meta.dirname, "../../packages/*/package.json")).flatMap((file) => {
    const manifest = JSON.parse(readFileSync(file, "utf8"));
    return Object.entries(manifest.private ? {} : (manifest.exports ?? {})).flatMap(
      ([subpath, { "@mi-wire/source": source }]) =>
        source && !subpath.includes("*") && subpath !== "./internal"
          ? [[join(dirname(file), source), join(manifest.name, subpath)]]
          : [],
    );
  }),
);

/** @param {import("typedoc").Application} app */
function nameModulesByImport(app) {
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    const node = context.getSymbolFromReflection(reflection)?.declarations?.[0];
    reflection.name = imports.get(node?.fileName) ?? reflection.name;
  });
}

export default {
  name: "TypeScript API",
  entryPoints: [...imports.keys()],
  tsconfig: "../../tsconfig.json",
  plugin: ["typedoc-plugin-markdown", nameModulesByImport],
  out: ".api",
  router: "module",
  groupOrder: ["Functions", "Variables", "Classes", "*"],
  readme: "none",
  disableSources: true,
  excludeExternals: true,
  excludeScopesInPaths: true,
  // `tsc` checks the types.
  skipErrorChecking: true,
  validation: { notExported: false },
  hidePageHeader: true,
  hideBreadcrumbs: true,
  sanitizeComments: true,
  useHTMLEncodedBrackets: true,
  parametersFormat: "table",
  interfacePropertiesFormat: "table",
  classPropertiesFormat: "table",
  typeAliasPropertiesFormat: "table",
  typeDeclarationFormat: "table",
  typeDeclarationVisibility: "compact",
};
