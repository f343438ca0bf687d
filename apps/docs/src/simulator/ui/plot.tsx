import {
  ArcElement,
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PieController,
  PointElement,
  Tooltip,
} from "chart.js";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { chartConfig, type Grid } from "./chart-config.ts";

Chart.register(BarController, LineController, PieController);
Chart.register(ArcElement, BarElement, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, Filler, Legend, Tooltip);

export function Plot({ grid }: { grid: Grid }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    function draw(): void {
      const style = getComputedStyle(element);
      const theme = {
        text: style.getPropertyValue("--sim-muted"),
        line: style.getPropertyValue("--sim-line"),
        surface: style.getPropertyValue("--sim-surface"),
      };
      Chart.defaults.font.family = style.fontFamily;
      Chart.getChart(element)?.destroy();
      new Chart(element, chartConfig(grid, theme));
    }
    draw();
    const themes = new MutationObserver(draw);
    themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    return () => {
      themes.disconnect();
      Chart.getChart(element)?.destroy();
    };
    // Scrubbing back folds the same widget anew, which is no reason to draw it again.
  }, [JSON.stringify(grid.table), grid.wording, grid.highlighted]);

  const label = `${grid.table.title ?? "Chart"}: ${grid.chart} chart. Its table follows.`;
  return (
    <div class="sim-plot" role="img" aria-label={label}>
      <canvas ref={canvas} />
    </div>
  );
}
