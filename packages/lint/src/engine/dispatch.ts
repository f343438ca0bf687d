import type { Hooks } from "../rule.ts";

type Handler = (first?: unknown, second?: unknown) => void;

/** Every active rule's hooks, by name. */
export class Dispatch {
  readonly #handlers = new Map<string, Handler[]>();

  add(hooks: Hooks): void {
    for (const name in hooks)
      this.of(name as keyof Hooks).push(hooks[name as keyof Hooks] as never);
  }

  /** The live list for one hook, which a hot path keeps so as to skip the look-up. */
  of<Name extends keyof Hooks>(name: Name): NonNullable<Hooks[Name]>[] {
    const handlers = this.#handlers.get(name) ?? [];
    this.#handlers.set(name, handlers);
    return handlers as never;
  }

  call<Name extends keyof Hooks>(name: Name, ...values: Parameters<NonNullable<Hooks[Name]>>): void;
  call(name: string, first?: unknown, second?: unknown): void {
    const handlers = this.#handlers.get(name);
    if (handlers) for (const handler of handlers) handler(first, second);
  }
}
