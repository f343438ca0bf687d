import { describeScenario, SCENARIO_IDS, type Timings } from "@mi-wire/scenarios";
import type { JSX } from "preact";
import { presetOf, SLIDERS } from "../model/setup.ts";
import { seconds } from "../model/words.ts";
import { Choice } from "./choice.tsx";
import type { Controls } from "./use-setup.ts";

interface Props {
  controls: Controls;
  onChosen?(): void;
}

export function ScenarioChoice({ controls: { setup, update }, onChosen }: Props): JSX.Element {
  return (
    <Choice
      label="Scenario"
      values={SCENARIO_IDS}
      value={setup.scenario}
      name={(id) => describeScenario(id).title}
      onChoose={(id) => {
        update({ ...presetOf(id), at: undefined });
        onChosen?.();
      }}
    />
  );
}

export function ScenarioPanel({ controls }: { controls: Controls }): JSX.Element {
  const { setup, update } = controls;
  return (
    <div class="sim-card sim-scenario">
      <ScenarioChoice controls={controls} />
      <p class="sim-muted">{describeScenario(setup.scenario).description}</p>
      {(Object.keys(SLIDERS) as (keyof Timings)[]).map((name) => {
        const { label, max, step } = SLIDERS[name];
        const value = name === "tokenMs" ? `${setup[name]}\u00a0ms` : seconds(setup[name]);
        return (
          <label key={name} class="sim-slider">
            <span>{label}</span>
            <b aria-hidden="true">{value}</b>
            <input
              type="range"
              max={max}
              step={step}
              value={setup[name]}
              aria-valuetext={value}
              onInput={({ currentTarget }) => update({ [name]: currentTarget.valueAsNumber })}
            />
          </label>
        );
      })}
    </div>
  );
}
