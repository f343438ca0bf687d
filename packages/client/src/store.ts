import type { Screen } from "./model.ts";

/** Fits React's `useSyncExternalStore`. The methods need no binding. */
export interface ScreenStore {
  subscribe(listener: () => void): () => void;
  getSnapshot(): Screen;
}

/** An application's callback must not break the stream, so its exception surfaces on its own. */
export function isolated<Value>(
  callback: ((value: Value) => void) | undefined,
  value: Value,
): void {
  try {
    callback?.(value);
  } catch (error) {
    (globalThis.reportError ?? console.error)(error);
  }
}

export function createStore(screen: Screen): [ScreenStore, (next: Screen) => void] {
  // Replaced and never changed, because a listener may subscribe while it is being called.
  let listeners: (() => void)[] = [];
  const store: ScreenStore = {
    subscribe(listener) {
      listeners = [...listeners, listener];
      return () => {
        listeners = listeners.filter((other) => other !== listener);
      };
    },
    getSnapshot: () => screen,
  };
  function publish(next: Screen): void {
    if (next === screen) return;
    screen = next;
    for (const listener of listeners) isolated(listener, undefined);
  }
  return [store, publish];
}
