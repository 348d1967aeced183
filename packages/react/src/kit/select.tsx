import type { ReactElement, SelectHTMLAttributes } from 'react';

interface SelectProps<Value> extends Omit<
  SelectHTMLAttributes<HTMLSelectElement>,
  'value' | 'onChange'
> {
  label: string;
  value: Value;
  choices: readonly (readonly [value: Value, name: string])[];
  onChange: (value: Value) => void;
}

/** A labelled choice of one value. Like `Field`, it belongs to no form. */
export function Select<Value extends string | number>({
  label,
  choices,
  onChange,
  ...rest
}: SelectProps<Value>): ReactElement {
  return (
    <label className="gm-field">
      <span>{label}</span>
      <select
        className="gm-input"
        form=""
        onChange={(event) => {
          onChange(choices[event.target.selectedIndex]?.[0] as Value);
        }}
        {...rest}
      >
        {choices.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
