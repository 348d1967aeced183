import { useId, useState, type ChangeEvent, type ReactElement, type ReactNode } from 'react';
import { useIsDark } from '../site/use-is-dark.js';
import type { Field, PanelProps } from './spec.js';

interface ControlProps extends PanelProps {
  field: Field;
  /** Whether something else decides what this field would. */
  isOverruled?: boolean;
  /** A button to set beside a text field. */
  children?: ReactNode;
}

/** The input for one field. */
export function Control(props: ControlProps): ReactElement | null {
  const { field, values, change, isOverruled, children } = props;
  const id = useId();
  const isSiteDark = useIsDark();
  // Text that the game refuses stays in its field, while the game keeps the last good value.
  const [refused, setRefused] = useState<{ text: string; problem: string; over: string }>();
  const value = values[field.name] ?? '';
  const draft = refused?.over === value ? refused : undefined;

  function onChange({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>): void {
    const problem = change({ [field.name]: target.value });
    setRefused(problem ? { text: target.value, problem, over: value } : undefined);
  }

  const row = (input: ReactNode): ReactElement => (
    <div className="col-span-full grid min-h-10 grid-cols-[6.5rem_minmax(0,1fr)] items-center gap-x-2">
      <label htmlFor={id}>{field.label}</label>
      <fieldset
        role="none"
        disabled={isOverruled}
        className="flex min-w-0 items-center gap-2 disabled:opacity-45"
      >
        {input}
      </fieldset>
      {draft && (
        <p id={`${id}-problem`} role="alert" className="col-span-full mt-1 wrap-anywhere text-bad">
          {draft.problem}
        </p>
      )}
    </div>
  );

  if (field.isHidden) return null;
  switch (field.kind) {
    case 'range':
      return row(
        <>
          <input
            id={id}
            type="range"
            className="h-10 min-w-0 flex-1"
            min={field.min}
            max={field.max}
            value={value}
            onChange={onChange}
          />
          <span className="w-10 text-end font-semibold tabular-nums" aria-hidden>
            {isOverruled ? '–' : `${value}${field.unit ?? ''}`}
          </span>
        </>,
      );
    case 'choice':
      return row(
        <select id={id} className="input" value={value} onChange={onChange}>
          {Object.entries(field.choices).map(([choice, name]) => (
            <option key={choice} value={choice}>
              {name}
            </option>
          ))}
        </select>,
      );
    case 'text':
      return row(
        <>
          <input
            id={id}
            className="input"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            placeholder={field.placeholder}
            aria-invalid={!!draft}
            aria-describedby={draft && `${id}-problem`}
            value={draft?.text ?? value}
            onChange={onChange}
          />
          {children}
        </>,
      );
    case 'switch':
      return (
        <label className="flex min-h-9 items-center gap-2">
          <input
            type="checkbox"
            className="size-4.5 shrink-0"
            checked={value === 'true'}
            onChange={({ target }) => change({ [field.name]: String(target.checked) })}
          />
          {field.label}
        </label>
      );
    case 'color': {
      const isDark = values.theme === 'dark' || (values.theme !== 'light' && isSiteDark);
      return (
        <label className="flex items-center gap-2">
          <input
            type="color"
            className="swatch"
            value={value || (isDark && field.dark) || field.light}
            onChange={onChange}
          />
          {field.label}
        </label>
      );
    }
    case 'own':
      return null;
  }
}
