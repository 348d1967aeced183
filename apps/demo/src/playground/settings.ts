import { fingerprint } from '../site/fingerprint.js';
import { aidFields, commonProps, paletteFields, SEED, THEME, VIEW } from './common-fields.js';
import type { Field, Note, PlaygroundSpec, Values } from './spec.js';
import { translationOf, wordingField } from './wording.js';

export function fieldsOf<Props>(spec: PlaygroundSpec<Props>): Field[] {
  return [
    SEED,
    VIEW,
    ...spec.fields,
    wordingField(spec),
    ...aidFields(spec),
    ...THEME,
    ...paletteFields(spec.palette),
  ];
}

export function initialValues(fields: readonly Field[]): Values {
  return Object.fromEntries(fields.map(({ name, initial }) => [name, initial]));
}

/** Only what differs from the start goes into an address or the code. */
export function changedValues(fields: readonly Field[], values: Values): Values {
  const initial = initialValues(fields);
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => value !== initial[name]),
  );
}

function pick(values: Values, names: readonly string[]): Values {
  return Object.fromEntries(names.map((name) => [name, values[name] ?? '']));
}

/** The values that deal another game when they change. */
export function dealtValues<Props>(spec: PlaygroundSpec<Props>, values: Values): Values {
  return pick(values, ['seed', ...spec.dealtBy]);
}

/** The values that tell one game from another: those, and any list. */
export function gameValues<Props>(spec: PlaygroundSpec<Props>, values: Values): Values {
  return { ...dealtValues(spec, values), ...(spec.list && pick(values, [spec.list.name])) };
}

export function playersValues<Props>(spec: PlaygroundSpec<Props>, values: Values): Values {
  return { ...values, ...spec.forPlayers?.(values), view: 'game' };
}

/** The end of the key that a player's games are stored under. */
export function storageNameOf<Props>(spec: PlaygroundSpec<Props>, values: Values): string {
  return (spec.list && values[spec.list.id]) || fingerprint(gameValues(spec, values));
}

export function optionsOf<Props>(spec: PlaygroundSpec<Props>, values: Values): Props {
  const changed = changedValues(fieldsOf(spec), values);
  return { seed: changed.seed, ...spec.toOptions(changed) };
}

export function propsOf<Props>(spec: PlaygroundSpec<Props>, values: Values): Props {
  const fields = fieldsOf(spec);
  const changed = changedValues(fields, values);
  const lang = translationOf(spec, values);
  return {
    ...optionsOf(spec, values),
    lang,
    dir: lang === 'ar' ? 'rtl' : undefined,
    ...spec.toProps?.(changed),
    ...commonProps(fields, changed),
  };
}

export function notesOf<Props>(spec: PlaygroundSpec<Props>, values: Values): Note[] {
  return spec.notes?.(values).filter((note) => note !== false) ?? [];
}

/** What a field allows, if it does not allow this value. */
function unmetRule(field: Field, value: string): string | false {
  switch (field.kind) {
    case 'range': {
      const isInRange = /^\d+$/.test(value) && +value >= field.min && +value <= field.max;
      return !isInRange && `a whole number from ${field.min} to ${field.max}`;
    }
    case 'choice': {
      const choices = Object.keys(field.choices);
      return !choices.includes(value) && `one of ${choices.filter(Boolean).join(', ')}`;
    }
    case 'switch':
      return !['true', 'false'].includes(value) && 'true or false';
    case 'color':
      return !/^#[\da-f]{6}$/i.test(value) && 'a colour such as #2453cc';
    default:
      return false;
  }
}

function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

/** Why these values cannot be played, if they cannot. */
export function findProblem<Props>(
  spec: PlaygroundSpec<Props>,
  values: Values,
): string | undefined {
  const fields = fieldsOf(spec);
  if (!values.seed) return 'Type any text, or press New. Until then the last seed stays.';
  for (const [name, value] of Object.entries(changedValues(fields, values))) {
    const field = fields.find((known) => known.name === name);
    if (!field) return `There is no option called ${quote(name)}.`;
    const longest = field.kind === 'text' && field.longest;
    if (longest && (!value.trim() || [...value].length > longest)) {
      return `${field.label} must be text of 1 to ${longest} characters.`;
    }
    const rule = unmetRule(field, value);
    if (rule) return `${name} must be ${rule}, but is ${quote(value)}.`;
  }
  try {
    spec.check?.(propsOf(spec, values));
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
