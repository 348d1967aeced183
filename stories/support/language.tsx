import * as cards from '@games/react';
import type { Decorator, StoryContext } from '@storybook/react-vite';
import { useLayoutEffect, useState, type ReactNode } from 'react';

const modules = import.meta.glob<Record<string, object>>(
  '../../packages/core/src/languages/*/index.ts',
  { eager: true },
);

/** Each shipped language's tables, by its code. */
const TABLES = new Map(
  Object.entries(modules).map(([path, tables]) => [path.split('/').at(-2) as string, tables]),
);

/** English, and the code of each translation. */
export const LANGUAGES = ['en', ...TABLES.keys()];

/** The name under which a story's card is exported. A built Storybook has minified its own. */
export function cardOf({ component }: StoryContext): string | undefined {
  return Object.entries(cards).find(([, card]) => card === component)?.[0];
}

/** What translates a story's card: the language of its `lang` control, or else of the toolbar. */
export function translationOf(
  context: StoryContext,
): { table: string; props: { lang: string; dir?: 'rtl' } } | undefined {
  const lang = String(context.args.lang ?? context.globals.language);
  const table = `${cardOf(context)?.replace(/^./, (first) => first.toLowerCase())}Labels`;
  if (!TABLES.get(lang)?.[table]) return undefined;
  return { table, props: { lang, ...(lang === 'ar' && { dir: 'rtl' }) } };
}

/** Follows each story's `play`, which finds buttons by their English names. */
export function markStaged({ canvasElement }: StoryContext): void {
  canvasElement.dispatchEvent(new Event('staged'));
}

function Staged(props: {
  context: StoryContext;
  children: (isStaged: boolean) => ReactNode;
}): ReactNode {
  const { canvasElement, playFunction } = props.context;
  const [isStaged, setIsStaged] = useState(!playFunction);
  useLayoutEffect(() => {
    const onStaged = (): void => setIsStaged(true);
    canvasElement.addEventListener('staged', onStaged);
    return () => canvasElement.removeEventListener('staged', onStaged);
  }, [canvasElement]);
  return props.children(isStaged);
}

/** Gives a story's card the chosen language's `labels`, with the story's own on top. */
export const inLanguage: Decorator = (Story, context) => {
  const { args } = context;
  const { table, props } = translationOf(context) ?? {};
  const labels = table &&
    props && { ...TABLES.get(props.lang)?.[table], ...(args.labels as object) };
  return (
    <Staged context={context}>
      {(isStaged) => <Story args={isStaged && labels ? { ...args, ...props, labels } : args} />}
    </Staged>
  );
};
