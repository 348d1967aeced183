import { useId, type ReactElement } from 'react';

interface MenuProps {
  label: string;
  value: string;
  /** Each choice's name, by its value. A value that is not among them is shown as it is. */
  choices: Iterable<readonly [value: string, name: string]>;
  onChange: (value: string) => void;
}

/** A labelled menu, laid out like the playground's other controls. */
export function Menu({ label, value, choices, onChange }: MenuProps): ReactElement {
  const id = useId();
  const names = new Map(choices);
  if (!names.has(value)) names.set(value, value);
  return (
    <div className="grid grid-cols-[6.5rem_minmax(0,1fr)] items-center gap-x-2">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        className="input"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        {Array.from(names, ([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
