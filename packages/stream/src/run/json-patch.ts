import type { JsonPatchOperation } from "@mi-wire/contract";

const LONGEST_COPY = 1024 * 1024;

type Container = Record<string | number, unknown>;

export class PatchError extends Error {
  override name = "PatchError";
  /** The operation that did not apply. */
  index = 0;
}

const isContainer = (value: unknown): value is Container =>
  typeof value === "object" && value !== null;

function equal(left: unknown, right: unknown): boolean {
  if (!isContainer(left) || !isContainer(right)) return left === right;
  const keys = Object.keys(left);
  return (
    Array.isArray(left) === Array.isArray(right) &&
    keys.length === Object.keys(right).length &&
    keys.every((key) => Object.hasOwn(right, key) && equal(left[key], right[key]))
  );
}

/**
 * Applies an RFC 6902 patch, copying only what lies along its paths. It changes in place only the
 * containers in `owned`, to which it adds its copies: a caller who keeps no earlier version can
 * pass the same set again and skip the copying.
 */
export function applyPatch(
  document: unknown,
  operations: readonly JsonPatchOperation[],
  owned: Set<unknown> = new Set(),
): unknown {
  // The empty pointer is a key of this holder, so that the root needs no case of its own.
  const holder: Container = { "": document };

  function put(parent: Container, key: string, value: unknown): void {
    if (key !== "__proto__") parent[key] = value;
    else
      Object.defineProperty(parent, key, {
        value,
        enumerable: true,
        writable: true,
        configurable: true,
      });
  }

  function find(pointer: string, mode: "read" | "change" | "add"): [Container, string] {
    const keys = pointer.split("/");
    let parent: unknown = holder;
    for (let depth = 0; isContainer(parent); depth++) {
      let key = keys[depth] as string;
      if (key.includes("~")) key = key.replaceAll("~1", "/").replaceAll("~0", "~");
      const last = depth === keys.length - 1;
      const inList = Array.isArray(parent);
      if (last && mode === "add") {
        if (!inList) return [parent, key];
        if (key === "-" || key === String(parent.length)) return [parent, String(parent.length)];
      }
      if (!Object.hasOwn(parent, key) || (inList && key === "length")) break;
      if (last) return [parent, key];
      let child = parent[key];
      if (mode !== "read" && isContainer(child) && !owned.has(child)) {
        child = Array.isArray(child) ? child.slice() : { ...child };
        owned.add(child);
        put(parent, key, child);
      }
      parent = child;
    }
    throw new PatchError(`there is nothing at ${pointer}`);
  }

  function read(pointer: string): unknown {
    const [parent, key] = find(pointer, "read");
    return parent[key];
  }

  function remove(pointer: string): void {
    const [parent, key] = find(pointer, "change");
    if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else if (parent === holder) holder[key] = null;
    else delete parent[key];
  }

  function apply(operation: JsonPatchOperation): void {
    const { op, path } = operation;
    if (op === "remove") {
      remove(path);
      return;
    }
    const value = op === "move" || op === "copy" ? read(operation.from) : operation.value;
    if (op === "test") {
      if (!equal(read(path), value)) throw new PatchError(`the test of ${path} fails`);
      return;
    }
    if (op === "move") {
      if (path.startsWith(`${operation.from}/`))
        throw new PatchError(`${path} is inside what moves`);
      remove(operation.from);
    }
    // Each copy of the root doubles the state, which a few dozen would make impossible to send or save.
    if (op === "copy" && JSON.stringify(value).length > LONGEST_COPY)
      throw new PatchError(`${operation.from} is too large to copy`);
    // A copied value has two parents, so nothing may be changed in place any more.
    if (op === "copy") owned.clear();
    const [parent, key] = find(path, op === "replace" ? "change" : "add");
    if (op !== "replace" && Array.isArray(parent)) parent.splice(Number(key), 0, value);
    else put(parent, key, value);
  }

  operations.forEach((operation, index) => {
    try {
      apply(operation);
    } catch (error) {
      throw Object.assign(error as PatchError, { index });
    }
  });
  return holder[""];
}
