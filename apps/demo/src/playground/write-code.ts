import { GAMES, type GameId } from '../site/catalog.js';

const WIDEST = 72;

function definedEntries(value: object): [string, unknown][] {
  return Object.entries(value).filter(([, part]) => part !== undefined);
}

/** A value as source code: on one line if that fits, or else on one for each part. */
function literal(value: unknown, indent: string): string {
  if (typeof value === 'string') {
    return `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
  }
  if (typeof value !== 'object' || value === null) return String(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const parts = definedEntries(value).map(([key, part]) => {
    const text = literal(part, inner);
    return isList ? text : `${/^\w+$/.test(key) ? key : `'${key}'`}: ${text}`;
  });
  const line = isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
  if (line.length <= WIDEST) return line;
  return `${line[0]}\n${parts.map((part) => `${inner}${part},\n`).join('')}${indent}${line.at(-1)}`;
}

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name;
  // JSX reads `&` as an entity, and has no escapes.
  if (typeof value === 'string' && !/["&\p{Cc}]/u.test(value)) return `${name}="${value}"`;
  return `${name}={${literal(value, '      ')}${name === 'style' ? ' as CSSProperties' : ''}}`;
}

/** A whole module that renders the game with exactly these props, and the labels for their `lang`. */
export function writeCode(id: GameId, props: object): string {
  const { component, labels } = GAMES[id];
  const { lang } = props as { lang?: string };
  const entries = definedEntries(props);
  const attributes = [...entries.map(attribute), ...(lang ? [`labels={${labels}}`] : [])];
  const line = `<${[component, ...attributes].join(' ')} />`;
  const lines = [`<${component}`, ...attributes.map((text) => `  ${text}`), '/>'];
  const hasStyle = entries.some(([name]) => name === 'style');
  return [
    ...(lang ? [`import { ${labels} } from '@games/core/languages/${lang}';`] : []),
    `import { ${component} } from '@games/react/${id}';`,
    "import '@games/react/styles.css';",
    ...(hasStyle ? ["import type { CSSProperties } from 'react';"] : []),
    '',
    'export function Game() {',
    `  return ${line.length <= WIDEST ? line : `(\n    ${lines.join('\n    ')}\n  )`};`,
    '}\n',
  ].join('\n');
}
