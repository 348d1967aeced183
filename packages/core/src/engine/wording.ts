import { isRecord, rejectValue } from './check.js';
import { checkLocale } from './locale.js';
import { pluralsOf } from './plurals.js';

/** Text with `{name}` slots, or one such text for each plural form of the `count` slot. */
export type Label = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

/** Replacements for any entries of a wording table. */
export type Labels<Table> = { [Key in keyof Table]?: Label | undefined };

/** A key in the form of a refusal's reason: `'sameColor'` as `'same-color'`. */
export type ReasonKey<Key> = Key extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${ReasonKey<Rest>}`
  : Key;

/** Gives the text for one entry of a wording table, with its slots filled. A refusal's reason names its entry too. */
export type Formatter<Table> = (
  key: keyof Table | ReasonKey<keyof Table>,
  slots?: Readonly<Record<string, string | number>>,
) => string;

/**
 * Makes the formatter for a wording table. `labels` replaces entries, and `lang` is the language
 * of their plurals. Throws `GameError` for a label or language of the wrong form.
 */
export function createFormatter<Table extends Record<keyof Table, Label>>(
  table: Table,
  labels: Labels<Table> = {},
  lang?: string,
): Formatter<Table> {
  checkLabels(labels);
  const english = pluralsOf('en');
  const translated = lang === undefined ? english : pluralsOf(checkLocale('lang', lang));

  return (name, slots = {}) => {
    const key = ((name as string) in table ? name : camelCase(name as string)) as keyof Table;
    const label: Label = labels[key] ?? table[key];
    const plurals = labels[key] ? translated : english;
    const text =
      typeof label === 'string' ? label : (label[plurals(Number(slots.count))] ?? label.other);
    // One pass, so braces in a player's own text are never taken for a slot.
    return text.replace(/\{(\w+)\}/g, (slot, name: string) =>
      Object.hasOwn(slots, name) ? String(slots[name]) : slot,
    );
  };
}

const camelCase = (reason: string): string =>
  reason.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

function checkLabels(labels: unknown): void {
  if (!isRecord(labels)) rejectValue('labels', labels, 'an object');
  for (const [key, label = ''] of Object.entries(labels)) {
    const forms = isRecord(label)
      ? [label.other, ...Object.values(label).filter((form) => form !== undefined)]
      : [label];
    if (forms.some((form) => typeof form !== 'string')) {
      rejectValue(`labels.${key}`, label, 'text, or plural forms that include "other"');
    }
  }
}
