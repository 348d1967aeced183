import type { ReactElement } from 'react';
import { isWithin, useEditing } from './editing.js';
import { NameForm, RemoveButton } from './inputs.js';
import { fieldsOf, idFor, isObject, nameOfPath, type Fields } from './json.js';
import { Rename } from './rename.js';
import { blankOf, entryOf, resolve, type Schema } from './schema.js';
import { Value, type ValueProps } from './value.js';

const plain = (text = ''): string => text.replaceAll('`', '');

/** A new entry of a table, under the name that the writer gave it. */
export function newEntry(table: Schema, name: string): unknown {
  const blank = blankOf(entryOf(table) ?? {});
  const field = ['name', 'command', 'title'].find((key) => key in fieldsOf(blank));
  return field ? { ...fieldsOf(blank), [field]: name } : blank;
}

function Field({
  schema: given,
  path,
  value,
  isRequired,
}: ValueProps & { isRequired?: boolean }): ReactElement {
  const { problems, change } = useEditing();
  const schema = resolve(given, value);
  const id = nameOfPath(path);
  const name = path.at(-1);
  const isList = Array.isArray(value) && resolve(schema.items ?? {}).type === 'object';
  const isGroup = isList || (schema.type === 'object' && isObject(value));
  const own = problems.filter((problem) =>
    isGroup ? problem.path === id : isWithin(problem.path, id),
  );
  const label = typeof name === 'number' ? `number ${name + 1}` : String(name);

  return (
    <div className="grid grid-cols-1 gap-1">
      <div className="flex items-baseline justify-between gap-3">
        <p>
          <span id={`${id}:name`} className="text-sm font-semibold">
            {label}
          </span>{' '}
          <span id={`${id}:about`} className="text-xs text-muted">
            {plain(schema.description)}
          </span>
        </p>
        {!isRequired && <RemoveButton what={label} onClick={() => change([path, undefined])} />}
      </div>
      {isGroup ? (
        <div
          id={id}
          role="group"
          aria-labelledby={`${id}:name`}
          tabIndex={-1}
          className="border-s-2 border-rule ps-3"
        >
          {isList ? (
            <List schema={schema} path={path} value={value} />
          ) : entryOf(schema) ? (
            <Table schema={schema} path={path} value={value} />
          ) : (
            <Form schema={schema} path={path} value={value} />
          )}
        </div>
      ) : (
        <Value schema={schema} path={path} value={value} isWrong={own.length > 0} />
      )}
      {own.map(({ message }) => (
        <p key={message} className="text-sm text-bad">
          {message}
        </p>
      ))}
    </div>
  );
}

/** The fields that an object has or needs, and a menu of those that it may have. `without` are edited elsewhere. */
export function Form({
  schema,
  path,
  value,
  without = [],
}: ValueProps & { without?: string[] }): ReactElement {
  const { change, open } = useEditing();
  const { properties = {}, required = [] } = resolve(schema);
  const fields: Fields = { ...fieldsOf(blankOf(schema)), ...fieldsOf(value) };
  const others = Object.keys(properties).filter(
    (name) => !(name in fields) && !without.includes(name),
  );

  function add(name: string): void {
    change([[...path, name], blankOf(properties[name] ?? {})]);
    open(nameOfPath([...path, name]));
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      {Object.entries(fields).map(([name, field]) =>
        without.includes(name) ? null : (
          <Field
            key={name}
            schema={properties[name] ?? {}}
            path={[...path, name]}
            value={field}
            isRequired={required.includes(name)}
          />
        ),
      )}
      {others.length > 0 && (
        <details className="text-sm">
          <summary className="link py-1.5">Add a field</summary>
          {others.map((name) => (
            <button
              key={name}
              type="button"
              className="block w-full rounded px-2 py-1.5 text-start hover:bg-ink/6"
              onClick={() => add(name)}
            >
              <b>{name}</b>{' '}
              <span className="text-xs text-muted">{plain(properties[name]?.description)}</span>
            </button>
          ))}
        </details>
      )}
    </div>
  );
}

function List({ schema: { items = {} }, path, value }: ValueProps): ReactElement {
  const { change } = useEditing();
  const list = value as unknown[];
  return (
    <div className="grid grid-cols-1 gap-3">
      {list.map((item, index) => (
        <Field key={index} schema={items} path={[...path, index]} value={item} />
      ))}
      <button
        type="button"
        className="link min-h-8 justify-self-start text-sm"
        onClick={() => change([path, [...list, blankOf(items)]])}
      >
        Add another
      </button>
    </div>
  );
}

/** The entries of a table, of which one is open at a time. */
export function Table({ schema, path, value }: ValueProps): ReactElement {
  const { problems, change, opened, open } = useEditing();
  const entry = entryOf(schema) ?? {};
  const table = fieldsOf(value);
  const isOfText = resolve(entry).type === 'string';

  function add(name: string): void {
    const id = isOfText ? name : idFor(name, table);
    if (!(id in table)) change([[...path, id], newEntry(schema, name)]);
    open(nameOfPath([...path, id]));
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      {Object.entries(table).map(([id, item]) => {
        const at = nameOfPath([...path, id]);
        if (isOfText) return <Field key={id} schema={entry} path={[...path, id]} value={item} />;
        const isOpen = isWithin(opened, at);
        return (
          <div key={id} className="rounded-lg border border-rule px-3">
            <button
              id={at}
              type="button"
              aria-expanded={isOpen}
              className="flex min-h-10 w-full items-center gap-2 text-sm font-semibold"
              onClick={() => open(isOpen ? nameOfPath(path) : at)}
            >
              <span aria-hidden>{isOpen ? '▾' : '▸'}</span>
              {id}
              {problems.some((problem) => isWithin(problem.path, at)) && (
                <span className="font-normal text-bad">has a problem</span>
              )}
            </button>
            {isOpen && (
              <div className="grid grid-cols-1 gap-1 pb-3">
                <Rename table={nameOfPath(path)} id={id} />
                <Form schema={entry} path={[...path, id]} value={item} />
                <RemoveButton what={id} onClick={() => change([[...path, id], undefined])} />
              </div>
            )}
          </div>
        );
      })}
      <NameForm label={`Name a new entry of ${path.at(-1)}`} onAdd={add} />
    </div>
  );
}
