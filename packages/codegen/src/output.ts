import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import type { Files } from "./files.ts";

/** The files of one run of the generator. It remembers what they held, so that a failure can be undone. */
export class Output {
  readonly #root: string;
  readonly #checkOnly: boolean;
  readonly #generated = new Set<string>();
  /** The earlier content of each changed file, which is undefined for a new one. */
  readonly #previous = new Map<string, string | undefined>();

  constructor(root: string, { checkOnly }: { checkOnly: boolean }) {
    this.#root = root;
    this.#checkOnly = checkOnly;
  }

  get changedPaths(): string[] {
    return [...this.#previous.keys()];
  }

  add(files: Files): void {
    for (const [path, content] of Object.entries(files)) {
      this.#generated.add(path);
      this.#update(path, content);
    }
  }

  /** Removes whatever else is in the `generated` folders, such as the class of a renamed type. */
  removeLeftovers(): void {
    const folders = [...this.#generated].flatMap((path) => /^.*?\/generated\//.exec(path) ?? []);
    const patterns = [...new Set(folders)].map((folder) => `${folder}**`);
    for (const path of globSync(patterns, { cwd: this.#root, ignore: "**/__pycache__/**" })) {
      if (!this.#generated.has(path)) this.#update(path, undefined);
    }
  }

  undo(): void {
    for (const [path, content] of this.#previous) this.#write(path, content);
  }

  #update(path: string, content: string | undefined): void {
    const target = join(this.#root, path);
    const previous = existsSync(target) ? readFileSync(target, "utf8") : undefined;
    if (previous === content) return;
    this.#previous.set(path, previous);
    this.#write(path, content);
  }

  #write(path: string, content: string | undefined): void {
    if (this.#checkOnly) return;
    const target = join(this.#root, path);
    if (content === undefined) {
      rmSync(target, { force: true });
      return;
    }
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, content);
  }
}
