import type { Field, PlaygroundSpec, Values } from './spec.js';

/** The library's translations. Each is fetched only by those who choose it. */
export const TRANSLATIONS: Record<string, { name: string; load: () => Promise<object> }> = {
  es: { name: 'Español', load: () => import('@games/core/languages/es') },
  fr: { name: 'Français', load: () => import('@games/core/languages/fr') },
  de: { name: 'Deutsch', load: () => import('@games/core/languages/de') },
  pt: { name: 'Português', load: () => import('@games/core/languages/pt') },
  ja: { name: '日本語', load: () => import('@games/core/languages/ja') },
  ar: { name: 'العربية', load: () => import('@games/core/languages/ar') },
};

/** The language of the game's buttons and messages. */
export function wordingField<Props>({ localeOf }: PlaygroundSpec<Props>): Field {
  const names = Object.entries(TRANSLATIONS).map(([code, { name }]) => [code, name] as const);
  return {
    name: 'lang',
    label: 'Wording',
    initial: localeOf ? '' : 'en',
    kind: 'choice',
    choices: {
      ...(localeOf && { '': 'As the words' }),
      en: 'English',
      ...Object.fromEntries(names),
    },
  };
}

/** The code of the translation that these values ask for. There is none for English. */
export function translationOf<Props>(
  spec: PlaygroundSpec<Props>,
  values: Values,
): string | undefined {
  const tag = values.lang || (spec.localeOf?.(values) ?? '');
  const [code = ''] = tag.toLowerCase().split('-');
  return Object.hasOwn(TRANSLATIONS, code) ? code : undefined;
}
