import type { Draft } from "../model/draft.ts";
import { analyse } from "./analyse.ts";

addEventListener("message", ({ data }: MessageEvent<Draft>) => postMessage(analyse(data)));
