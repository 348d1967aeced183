import type { ReactElement } from 'react';
import { useEditing } from './editing.js';
import { fieldsOf, idFor, isObject, type Path } from './json.js';
import { nameOf, tablesAt } from './schema.js';

/** A part of a story with an id of one table changed, wherever it stands. */
function renamed(value: unknown, path: Path, table: string, from: string, to: string): unknown {
  const within = (part: unknown, key: string | number): unknown =>
    renamed(part, [...path, key], table, from, to);
  if (Array.isArray(value)) return value.map(within);
  if (!isObject(value)) return value === from && tablesAt(path).includes(table) ? to : value;
  const hasIds =
    path.length === 1 ? path[0] === table : table === 'places' && path.at(-1) === 'lying';
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [
      hasIds && key === from ? to : key,
      within(part, key),
    ]),
  );
}

/** Players see ids in the chips and on the map, so this offers to bring one into line with its name. */
export function Rename({ table, id }: { table: string; id: string }): ReactElement | null {
  const { story, change, open } = useEditing();
  const entries = fieldsOf(story[table]);
  const name = nameOf(entries[id]);
  if (!name || !['places', 'things', 'people'].includes(table) || idFor(name, {}).includes(id))
    return null;
  const to = idFor(name, entries);

  function rename(): void {
    change([[], renamed(story, [], table, id, to)]);
    open(`${table}.${to}`);
  }

  return (
    <p className="text-sm text-muted">
      Players see its id, “{id}”, in the buttons and on the map.{' '}
      <button type="button" className="link" onClick={rename}>
        Change it to “{to}”
      </button>
    </p>
  );
}
