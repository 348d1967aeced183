import published from '@games/core/story.schema.json' with { type: 'json' };
import { fieldsOf, type Fields, type Path } from './json.js';

/** As much of JSON Schema as a story's uses. */
export interface Schema {
  $ref?: string;
  type?: string;
  description?: string;
  enum?: string[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  minimum?: number;
  minItems?: number;
  maxLength?: number;
}

export const STORY = published as Schema & { $defs: Record<string, Schema> };

/** A schema with its reference followed. Of several forms, it takes the one that the value has. */
export function resolve(schema: Schema, value?: unknown): Schema {
  const { $ref, anyOf, ...own } = schema;
  if ($ref) return resolve({ ...STORY.$defs[$ref.split('/').at(-1) ?? ''], ...own }, value);
  const form = anyOf?.[typeof value === 'object' ? 1 : 0];
  return form ? resolve({ ...form, ...own }, value) : own;
}

/** The schema of each entry, if this is a table. */
export const entryOf = ({ additionalProperties: entry }: Schema): Schema | undefined =>
  typeof entry === 'object' ? entry : undefined;

/** The least value that has all the fields which a schema requires. */
export function blankOf(schema: Schema): unknown {
  const {
    type,
    properties = {},
    required = [],
    items = {},
    minItems = 0,
    ...rest
  } = resolve(schema);
  if (rest.enum) return rest.enum[0];
  if (type === 'object')
    return Object.fromEntries(required.map((name) => [name, blankOf(properties[name] ?? {})]));
  if (type === 'array')
    return resolve(items).type === 'string'
      ? []
      : Array.from({ length: minItems || 1 }, () => blankOf(items));
  if (type === 'boolean') return true;
  return type === 'integer' ? (rest.minimum ?? 0) : '';
}

/** The fields that hold ids, by the table that their ids are from. */
const REFERENCES = {
  places: ['start', 'at', 'place', 'lair'],
  things: [
    'needs',
    'usesUp',
    'gives',
    'wants',
    'thing',
    'scattered',
    'lamp',
    'weapon',
    'shield',
    'armour',
  ],
  people: ['person'],
  tasks: ['task', 'by', 'litBy', 'goal', 'until', 'after', 'keenAfter'],
  deeds: ['deed', 'goal', 'until', 'after', 'keenAfter'],
  endings: ['ending', 'unarmedEnding'],
};

/** A clue is `by` a person, and `after` another clue. */
const CLUE_REFERENCES = {
  ...REFERENCES,
  people: ['person', 'by'],
  clues: ['after'],
  tasks: ['task', 'until'],
  deeds: ['deed', 'until'],
};

/** The tables whose ids a field may hold. */
export function tablesAt(path: Path): string[] {
  const field = String(path.findLast((key) => typeof key === 'string'));
  if (path[0] === 'map' && field === 'rows') return ['places'];
  const references = path[0] === 'clues' ? CLUE_REFERENCES : REFERENCES;
  return Object.entries(references).flatMap(([table, fields]) =>
    fields.includes(field) ? table : [],
  );
}

/** The ids that a field may hold, if it holds any, each with the name to show for it. */
export function choicesAt(story: Fields, path: Path): Map<string, string> | undefined {
  const tables = tablesAt(path);
  if (!tables.length) return undefined;
  const entries = tables.toReversed().flatMap((table) => Object.entries(fieldsOf(story[table])));
  const choices = new Map(entries.map(([id, entry]) => [id, nameOf(entry) ?? id]));
  return path.at(-1) === 'wants' ? choices.set('food', 'any food') : choices;
}

/** What a writer calls an entry of a table. */
export const nameOf = (entry: unknown): string | undefined =>
  ['name', 'command', 'title']
    .map((field) => fieldsOf(entry)[field])
    .find((name): name is string => typeof name === 'string' && name !== '');
