import { tagScript } from '../site/path.js';
import { propsOf, storageNameOf } from './settings.js';
import type { PlaygroundSpec, Values } from './spec.js';

const WIDEST = 80;

/** Quoted with whichever mark the text lacks, so that JSON stays legible. */
function quote(text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  // Some editors turn a line break into markup, even inside an attribute.
  const line = escaped.replace(/[\n\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  if (!line.includes('"')) return `"${line}"`;
  return `'${line.replaceAll("'", '&#39;')}'`;
}

function textOf(name: string, value: unknown): string {
  if (value === null) return 'none';
  if (typeof value === 'string') return value;
  if (name !== 'style') return JSON.stringify(value);
  return Object.entries(value as object)
    .map((declaration) => declaration.join(': '))
    .join('; ');
}

function attribute([prop, value]: [string, unknown]): string {
  const name = prop.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return value === true ? name : `${name}=${quote(textOf(name, value))}`;
}

/** The HTML that plays a set-up on any web page, with this site's script. For a browser only. */
export function writeHtml<Props extends object>(
  spec: PlaygroundSpec<Props>,
  values: Values,
): string {
  const props = propsOf(spec, values);
  const storageKey = `${spec.id}-${storageNameOf(spec, values)}`;
  const attributes = Object.entries<unknown>({
    ...props,
    ...spec.toAttributes?.(props),
    storageKey,
  })
    .filter(([, value]) => value !== undefined)
    .map(attribute);
  const tag = `games-${spec.id}`;
  const line = `<${tag} ${attributes.join(' ')}>`;
  const opening = line.length <= WIDEST ? line : `<${tag}\n  ${attributes.join('\n  ')}\n>`;
  return `${tagScript(spec.id)}\n${opening}</${tag}>\n`;
}
