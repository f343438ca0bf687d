// Runs the tests, after building only what the selected files need. Unlike the rest of this folder
// it imports vitest, so the launcher starts it after the install, on a Node that is new enough.
import { join, relative } from "node:path";
import { createVitest, parseCLI } from "vitest/node";
import { build, buildCommand, buildSite, runInSite } from "./build.js";
import { root, run, runTask } from "./run.js";

const [suites, ...args] = process.argv.slice(2);

await runTask(async () => {
  const { filter, options } = parseCLI(["vitest", "run", ...args]);
  if ("help" in options) return; // parseCLI has printed it.
  // A file that is named runs whether or not it is slow.
  if (suites === "fast" && filter.length === 0 && !options.project) {
    options.project = ["fast"];
    args.unshift("--project=fast");
  }

  const environment = { ...process.env };
  const vitest = await createVitest(options);
  const specifications = await vitest.globTestSpecifications(filter);
  await vitest.close();
  // Vitest has set NODE_ENV, under which the site would be built for development, with no search.
  for (const name of Object.keys(process.env)) if (!(name in environment)) delete process.env[name];
  const files = specifications.map(({ moduleId }) => relative(root, moduleId));

  if (files.some(needsLibraries)) build();
  else if (files.some(needsCommand)) buildCommand();
  if (files.some(needsSite)) {
    // A base path exposes links that ignore it. A separate folder spares the build to deploy.
    process.env.DOCS_BASE = "/any/base";
    process.env.DOCS_DIST = join(root, "apps/docs/.astro/tested");
    buildSite();
    if (filter.length === 0) runInSite("astro", "check");
  }
  run("vitest", "run", ...args);
});

/** @param {string} file */
function isSlow(file) {
  return file.endsWith(".slow.test.ts");
}

/** @param {string} file */
function needsLibraries(file) {
  return file.startsWith("test/") || isSlow(file);
}

/** @param {string} file */
function needsCommand(file) {
  return file.startsWith("apps/");
}

/** @param {string} file */
function needsSite(file) {
  return file.startsWith("apps/docs/") && isSlow(file);
}
