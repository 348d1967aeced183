import type { InputHTMLAttributes, ReactElement, SelectHTMLAttributes } from 'react';

// An empty `form` names no form, so the host's form neither submits nor validates our fields.

/** A labelled text or number field. */
export function Field({
  label,
  ...rest
}: InputHTMLAttributes<HTMLInputElement> & { label: string }): ReactElement {
  return (
    <label className="gm-field">
      <span>{label}</span>
      <input className="gm-input" form="" autoComplete="off" spellCheck={false} {...rest} />
    </label>
  );
}

interface SelectProps<Value> extends Omit<
  SelectHTMLAttributes<HTMLSelectElement>,
  'value' | 'onChange'
> {
  label: string;
  value: Value;
  choices: readonly (readonly [value: Value, name: string])[];
  onChange: (value: Value) => void;
}

/** A labelled choice of one value. */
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
