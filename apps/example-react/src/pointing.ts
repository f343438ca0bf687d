import type { ScreenFigure, SourceChart } from "@mi-wire/client";
import { createContext } from "react";

/** The figure that the user is pointing at, and the chart to highlight for it. */
export interface Pointed {
  figure: ScreenFigure;
  chart: SourceChart | undefined;
  /** The user has asked to be taken to the chart, which may be in an earlier turn. */
  scrollsPage?: boolean;
}

export const Pointing = createContext<{ pointed?: Pointed; point(pointed?: Pointed): void }>({
  point() {},
});
