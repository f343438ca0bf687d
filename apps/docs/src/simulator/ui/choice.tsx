import type { JSX } from "preact";

interface Props<Value> {
  label: string;
  values: readonly Value[];
  value: Value;
  name(value: Value): string;
  onChoose(value: Value): void;
}

export function Choice<Value extends string | number>(props: Props<Value>): JSX.Element {
  const { label, values, value, name, onChoose } = props;
  return (
    <label class="sim-choice">
      <span>{label}</span>
      <select
        value={value}
        onChange={({ currentTarget }) => onChoose(values[currentTarget.selectedIndex] as Value)}
      >
        {values.map((one) => (
          <option key={one} value={one}>
            {name(one)}
          </option>
        ))}
      </select>
    </label>
  );
}
