import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Scrolls a box to its end whenever `content` changes, as a chat or a log does. */
export function useFollow(content: unknown, isOn = true): RefObject<HTMLDivElement> {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isOn) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [content]);
  return box;
}
