import type { ReactElement } from 'react';
import { useEditing } from './editing.js';
import { Choice, Choices, ListInput, TextInput } from './inputs.js';
import { nameOfPath, type Path } from './json.js';
import { choicesAt, resolve, type Schema } from './schema.js';

export interface ValueProps {
  schema: Schema;
  path: Path;
  value: unknown;
}

const isWords = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((word) => typeof word === 'string');

/** The input for a value that has no fields of its own. */
export function Value({
  schema,
  path,
  value,
  isWrong,
}: ValueProps & { isWrong: boolean }): ReactElement {
  const { story, change } = useEditing();
  const id = nameOfPath(path);
  const labelling = {
    id,
    'aria-labelledby': `${id}:name`,
    'aria-describedby': `${id}:about`,
    'aria-invalid': isWrong,
  };
  const shared = { labelling, onChange: (next: unknown) => change([path, next]) };
  const item = resolve(schema.items ?? {});
  const listed = schema.enum ?? item.enum;
  const choices = listed
    ? new Map(listed.map((choice) => [choice, choice]))
    : choicesAt(story, path);

  if (schema.type === 'string' && typeof value === 'string') {
    return choices ? (
      <Choice {...shared} value={value} choices={choices} />
    ) : (
      <TextInput {...shared} value={value} schema={schema} />
    );
  }
  if (item.type === 'string' && isWords(value)) {
    if (choices) return <Choices {...shared} value={value} choices={choices} />;
    return (
      <ListInput
        {...shared}
        value={value}
        isLines={path.at(-1) === 'rows' || (item.maxLength ?? 0) > 100}
      />
    );
  }
  if (schema.type === 'boolean' && typeof value === 'boolean') {
    return (
      <input
        type="checkbox"
        className="size-5"
        {...labelling}
        checked={value}
        onChange={({ target }) => shared.onChange(target.checked)}
      />
    );
  }
  if (schema.type === 'integer' && (typeof value === 'number' || value === '')) {
    return (
      <input
        type="number"
        className="input max-w-32"
        {...labelling}
        value={value}
        onChange={({ target }) => shared.onChange(target.value && Number(target.value))}
      />
    );
  }
  return <p className="text-sm text-muted">Edit this under “Whole text”.</p>;
}
