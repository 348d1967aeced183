import { useState, type ReactElement } from 'react';
import type { Schema } from './schema.js';

interface InputProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
  /** The attributes that name and describe it. */
  labelling: object;
}

export function TextInput({
  value,
  onChange,
  labelling,
  schema,
}: InputProps<string> & { schema: Schema }): ReactElement {
  const Tag = (schema.maxLength ?? 0) > 100 ? 'textarea' : 'input';
  return (
    <Tag
      className="input field-sizing-content py-2"
      {...labelling}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

/** A value that is none of the choices is shown too, so that it can be seen to be wrong. */
export function Choice({
  value,
  onChange,
  labelling,
  choices,
}: InputProps<string> & { choices: Map<string, string> }): ReactElement {
  return (
    <select
      className="input"
      {...labelling}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      {[...new Set([...choices.keys(), value])].map((choice) => (
        <option key={choice} value={choice}>
          {choices.get(choice) ?? (choice || 'Choose…')}
        </option>
      ))}
    </select>
  );
}

export function Choices({
  value,
  onChange,
  labelling,
  choices,
}: InputProps<string[]> & { choices: Map<string, string> }): ReactElement {
  const all = [...new Set([...choices.keys(), ...value])];
  return (
    <div
      role="group"
      tabIndex={-1}
      className="flex flex-wrap gap-x-4 text-sm"
      {...labelling}
      aria-invalid={undefined}
    >
      {all.map((choice) => (
        <label key={choice} className="flex min-h-8 items-center gap-1.5">
          <input
            type="checkbox"
            className="size-4.5"
            checked={value.includes(choice)}
            onChange={({ target }) =>
              onChange(target.checked ? [...value, choice] : value.filter((one) => one !== choice))
            }
          />
          {choices.get(choice) ?? choice}
        </label>
      ))}
      {!all.length && <p className="text-muted">There are none to choose from yet.</p>}
    </div>
  );
}

/** A list of words parted by commas, or of lines. What is being typed stays as it is typed. */
export function ListInput({
  value,
  onChange,
  labelling,
  isLines,
}: InputProps<string[]> & { isLines: boolean }): ReactElement {
  const [typed, setTyped] = useState<string>();
  const read = (text: string): string[] =>
    isLines ? text.trimEnd().split('\n') : text.split(/[,\n]/).flatMap((word) => word.trim() || []);
  return (
    <textarea
      className={`input field-sizing-content py-2 ${isLines ? 'font-mono whitespace-pre' : ''}`}
      {...labelling}
      rows={isLines ? 7 : 1}
      placeholder={isLines ? 'One on each line' : 'Parted by commas'}
      value={typed ?? value.join(isLines ? '\n' : ', ')}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(read(target.value));
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

/** Asks for the name of something new. */
export function NameForm(props: {
  label: string;
  onAdd: (name: string) => void;
  autoFocus?: boolean;
}): ReactElement {
  const [name, setName] = useState('');
  const [focusOnce] = useState(
    () => (field: HTMLInputElement | null) => (props.autoFocus ? field?.focus() : undefined),
  );
  return (
    <form
      className="flex gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (name.trim()) props.onAdd(name.trim());
        setName('');
      }}
    >
      <input
        ref={focusOnce}
        className="input"
        aria-label={props.label}
        placeholder={props.label}
        maxLength={60}
        required
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <button className="button">Add</button>
    </form>
  );
}

export function RemoveButton({
  what,
  onClick,
}: {
  what: string;
  onClick: () => void;
}): ReactElement {
  return (
    <button
      type="button"
      className="link min-h-6 justify-self-end text-xs"
      aria-label={`Remove ${what}`}
      onClick={onClick}
    >
      Remove
    </button>
  );
}
