import {
  createThread,
  restoreThread,
  type SavedThread,
  saveThread,
  type Thread,
} from "@mi-wire/client";

function readSaved(key: string): SavedThread | undefined {
  try {
    const json = sessionStorage.getItem(key);
    return json === null ? undefined : restoreThread(json);
  } catch (error) {
    console.warn("The saved conversation could not be read, so a new one starts.", error);
    return undefined;
  }
}

/**
 * A thread that survives a reload. It is kept for this tab only, as it holds business data. An answer
 * that was streaming goes on if the BFF still has its run, and is otherwise marked incomplete.
 */
export function openThread(url: string): Thread {
  const key = `copilot:${url}`;
  const thread = createThread({
    url,
    onIssue: (issue) => console.warn("Tolerated on the wire:", issue),
    ...readSaved(key),
  });
  const save = (): void => sessionStorage.setItem(key, saveThread(thread));
  // A phone may discard a hidden tab without a `pagehide`.
  document.addEventListener("visibilitychange", save);
  addEventListener("pagehide", save);
  return thread;
}
