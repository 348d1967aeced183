import type { StoryContext } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { cardOf, translationOf } from './language.js';

/** Where a story puts its card: in a `div` of this style, once or several times. */
export interface Box {
  style: CSSProperties;
  copies?: number;
}

// Every story has these two, only to fill the Actions panel.
const SPIES = ['onMove', 'onEnd'];

const hasVariables = (style: unknown): boolean =>
  Object.keys(style ?? {}).some((name) => name.startsWith('--'));

function writeProp([name, value]: [string, unknown]): string {
  if (value === true) return name;
  if (typeof value === 'function') return `${name}={console.log}`;
  // An attribute's quotes know no escapes, and read `&` as the start of an entity.
  if (typeof value === 'string' && !/["&\n]/.test(value)) return `${name}="${value}"`;
  const cast = name === 'style' && hasVariables(value) ? ' as CSSProperties' : '';
  return `${name}={${JSON.stringify(value)}${cast}}`;
}

async function tidy(code: string): Promise<string> {
  const [{ format }, ...plugins] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/babel'),
    import('prettier/plugins/estree'),
  ]);
  return format(code, { parser: 'babel-ts', plugins, singleQuote: true });
}

/** A whole module that renders a story's card with the props that it has now. */
export function writeCode(context: StoryContext): Promise<string> {
  const { parameters } = context;
  const name = cardOf(context);
  if (!name) throw new Error('A story needs a card as its component, or an example.');

  const { table, props: language } = translationOf(context) ?? {};
  const args: StoryContext['args'] = { ...context.args, ...language };
  const props = Object.entries(args)
    .filter(([prop, value]) => value !== undefined && !SPIES.includes(prop))
    .filter(([prop]) => !table || prop !== 'labels')
    .map(writeProp);
  const reworded = JSON.stringify(args.labels ?? {}).slice(1, -1);
  if (table) props.push(`labels={${reworded ? `{ ...${table}, ${reworded} }` : table}}`);
  const card = `<${name} ${props.join(' ')} />`;
  const box = parameters.box as Box | undefined;
  const boxed =
    box && `<div ${writeProp(['style', box.style])}>${card.repeat(box.copies ?? 1)}</div>`;

  return tidy(`import { ${name} } from '@games/react';
    import '@games/react/styles.css';
    ${table ? `import { ${table} } from '@games/core/languages/${language?.lang}';` : ''}
    ${hasVariables(args.style) ? "import type { CSSProperties } from 'react';" : ''}

    export default function Example() { return ${boxed ?? card}; }`);
}
