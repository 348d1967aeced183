import { aidFields, commonProps, paletteFields, SEED, THEME, VIEW } from './common-fields.js';
import type { Field, PlaygroundSpec, Values } from './spec.js';

export function fieldsOf<Props>(spec: PlaygroundSpec<Props>): Field[] {
  return [
    SEED,
    VIEW,
    ...spec.fields,
    ...aidFields(spec.aids),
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

export function propsOf<Props>(spec: PlaygroundSpec<Props>, values: Values): Props {
  const fields = fieldsOf(spec);
  const changed = changedValues(fields, values);
  return { seed: changed.seed, ...spec.toProps(changed), ...commonProps(fields, changed) };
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
  for (const [name, value] of Object.entries(changedValues(fields, values))) {
    const field = fields.find((known) => known.name === name);
    if (!field) return `There is no option called ${quote(name)}.`;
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
