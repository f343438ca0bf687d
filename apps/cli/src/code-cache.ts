// Compiling takes two thirds of a short lint, so V8's bytecode is kept from one run to the next.
// Node's own compile cache is missing from Node 20, and holds no function that is compiled lazily.
import { closeSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire, Module } from "node:module";
import { dirname } from "node:path";
import { Script } from "node:vm";

export interface Loaded<Exports> {
  exports: Exports;
  /** Keeps what has been compiled so far, unless that came from the cache. */
  saveCache(): void;
}

/**
 * Loads a CommonJS file. Its cache lies beside it, so whoever can change the cache can already
 * change the code. V8 checks only the length of the source, and crashes on damaged bytecode. So the
 * cache holds the source, and then the bytecode twice: loading a checksum's module takes longer.
 */
export function loadWithCodeCache<Exports>(path: string): Loaded<Exports> {
  const source = readFileSync(path);
  const cachePath = `${path}.${process.version}-${process.arch}.cache`;
  const cachedData = readCache(cachePath, source);
  const script = new Script(`(function(exports,require,__dirname){${source}\n})`, {
    filename: path,
    cachedData,
  });

  // The bundle's other files require this one, and must get the same instance.
  const require = createRequire(path);
  const module = Object.assign(new Module(path), { loaded: true });
  require.cache[path] = module;
  script.runInThisContext()(module.exports, require, dirname(path));

  return {
    exports: module.exports,
    saveCache() {
      if (cachedData && !script.cachedDataRejected) return;
      writeCache(cachePath, () => {
        const bytecode = script.createCachedData();
        return Buffer.concat([source, bytecode, bytecode]);
      });
    },
  };
}

function readCache(path: string, source: Buffer): Buffer | undefined {
  try {
    const cache = readFileSync(path);
    const middle = (source.length + cache.length) >> 1;
    const bytecode = cache.subarray(source.length, middle);
    const isSound =
      cache.subarray(0, source.length).equals(source) && cache.subarray(middle).equals(bytecode);
    return isSound ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(path: string, contents: () => Buffer): void {
  // A run that starts meanwhile must not see half a file.
  const draft = `${path}.${process.pid}.cache`;
  try {
    const descriptor = openSync(draft, "wx", 0o644);
    try {
      writeFileSync(descriptor, contents());
      closeSync(descriptor);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch {
    // The installation is read-only, or its disk is full. The next run compiles again.
  }
}
