import { useEffect, useRef, useState } from "preact/hooks";
import type { Draft } from "../model/draft.ts";
import type { Analysis } from "./analyse.ts";

const TYPING_PAUSE_MS = 150;

export interface Checked {
  /** The draft that this is the outcome for. The user may have typed on since. */
  draft: Draft;
  analysis?: Analysis;
  failure?: string;
}

/** Analyses the draft in a worker, one draft at a time, once typing pauses. */
export function useAnalysis(draft: Draft): Checked | undefined {
  const worker = useRef<Worker | undefined>(undefined);
  const [checked, setChecked] = useState<Checked | undefined>(undefined);
  const [isBusy, setBusy] = useState(false);

  useEffect(() => () => worker.current?.terminate(), []);

  useEffect(() => {
    if (isBusy || checked?.draft === draft) return;
    const timer = setTimeout(() => {
      const settle = (outcome: Omit<Checked, "draft">): void => {
        setChecked({ draft, ...outcome });
        setBusy(false);
      };
      worker.current ??= new Worker(new URL("./analyse.worker.ts", import.meta.url), {
        type: "module",
      });
      worker.current.onmessage = ({ data }) => settle({ analysis: data });
      worker.current.onerror = ({ message }) => {
        worker.current?.terminate();
        worker.current = undefined;
        settle({ failure: message || "The linter did not load." });
      };
      worker.current.postMessage(draft);
      setBusy(true);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, checked, isBusy]);

  return checked;
}
