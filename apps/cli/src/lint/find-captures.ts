import { existsSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import type { LintResult } from "@mi-wire/lint";
import { unreadable } from "@mi-wire/lint/internal";
import { STDIN } from "../input.ts";
import { UsageError } from "../usage-error.ts";
import { cannotRead } from "./cannot-read.ts";
import { CONFIG_FILE } from "./settings.ts";

const EXTENSIONS = [".sse", ".jsonl", ".ndjson", ".json", ".har", ".txt", ".http", ".log"];

export interface Capture {
  path: string;
  requestPath?: string;
  /** The result to report for a folder that is unreadable or holds no captures. */
  refusal?: LintResult;
}

/** Turns the command's arguments into captures, each listed once and paired with its request. */
export function findCaptures(
  paths: string[],
  { input, config = CONFIG_FILE }: { input?: string; config?: string },
): Capture[] {
  if (paths.length === 0) {
    throw new UsageError("Name a capture, a folder of captures, or - for standard input.");
  }
  const found = paths.flatMap((path) =>
    path !== STDIN && stat(path)?.isDirectory() ? capturesIn(path, resolve(config)) : [{ path }],
  );

  const requestPaths = new Set<string>();
  for (const capture of found) {
    const sibling = requestBeside(capture);
    capture.requestPath = input ?? sibling;
    if (sibling !== undefined) requestPaths.add(resolve(sibling));
  }
  if (input !== undefined && found.length > 1) requestPaths.add(resolve(input));

  // A request is linted with its capture, so it is not listed as a capture itself.
  const seen = new Set(requestPaths);
  const captures: Capture[] = [];
  for (const capture of found) {
    const path = resolve(capture.path);
    if (!seen.has(path)) captures.push(capture);
    seen.add(path);
  }

  if (input !== undefined && captures.length !== 1) {
    throw new UsageError(
      `--input is the request of one capture, and there are ${captures.length}. ` +
        "Save each request as X.request.json beside its capture X.sse.",
    );
  }
  return captures;
}

function requestBeside({ path, refusal }: Capture): string | undefined {
  if (path === STDIN || refusal) return undefined;
  const request = `${path.slice(0, path.length - extname(path).length)}.request.json`;
  return existsSync(request) ? request : undefined;
}

function capturesIn(folder: string, configPath: string): Capture[] {
  const captures = [...walk(folder, new Set())].filter(({ path }) => resolve(path) !== configPath);
  if (captures.length > 0) return captures;
  const hint = `A folder is searched for ${EXTENSIONS.join(", ")}. Name any other file itself.`;
  return [{ path: folder, refusal: unreadable(folder, "The folder holds no captures.", hint) }];
}

function* walk(folder: string, visited: Set<string>): Generator<Capture> {
  let names: string[];
  try {
    // Links can lead to a folder twice, or in a circle.
    const real = realpathSync.native(folder);
    if (visited.has(real)) return;
    visited.add(real);
    names = readdirSync(folder).sort();
  } catch (error) {
    yield { path: folder, refusal: cannotRead(folder, error) };
    return;
  }
  for (const name of names) {
    const path = join(folder, name);
    const stats = stat(path);
    if (stats?.isDirectory()) {
      if (!name.startsWith(".") && name !== "node_modules") yield* walk(path, visited);
    } else if (name !== CONFIG_FILE && EXTENSIONS.includes(extname(name).toLowerCase())) {
      // Opening a named pipe would wait for ever. A broken link is kept, to be reported.
      if (stats === undefined || stats.isFile()) yield { path };
    }
  }
}

/** A path that cannot be examined is treated as a file, and reading it then reports why. */
function stat(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
