import {
  checkChoice,
  checkFields,
  rejectValue,
  type AnyGame,
  type SeedOptions,
} from '@games/core/engine';
import type { Controls, GameProps } from '../props.js';
import type { KitLabels } from './context.js';
import type { RootSpec } from './spec.js';

/** The props and the spec of a root, whatever its game. */
export type AnyProps = GameProps<AnyGame, KitLabels> & SeedOptions & Record<string, unknown>;
export type AnySpec = RootSpec<AnyGame, KitLabels, AnyProps>;

const CONTROLS = [
  'undo',
  'hint',
  'settings',
  'solution',
  'timer',
  'share',
  'restart',
  'next',
  'review',
];
const KIT_PROPS = [
  'seed',
  'onMove',
  'onEnd',
  'onEvent',
  'match',
  'session',
  'daily',
  'calendar',
  'storage',
  'storageKey',
  'backup',
  'share',
  'fit',
  'controls',
  'labels',
  'theme',
  'autoFocus',
  'children',
];

function sift(props: AnyProps, keep: (name: string) => boolean): object {
  return Object.fromEntries(
    Object.entries(props).filter(([name, value]) => value !== undefined && keep(name)),
  );
}

/** The props that are options of the game. A host's match or session takes their place. */
export function readOptions(spec: AnySpec, props: AnyProps): object {
  const names = props.match || props.session ? [] : ['seed', ...spec.optionNames];
  return sift(props, (name) => names.includes(name));
}

/** The props that are left for the root `div`. */
export function readAttributes(spec: AnySpec, props: AnyProps): object {
  const taken = [...KIT_PROPS, ...spec.optionNames, ...(spec.propNames ?? [])];
  return sift(props, (name) => !taken.includes(name));
}

/** Throws `GameError` for a bad prop. The session checks the options and its other settings. */
export function checkProps(spec: AnySpec, props: AnyProps): void {
  const { theme = 'system', fit = false } = props;
  const { id } = spec.game;
  // A host that is not written in TypeScript can pass anything.
  const { match, session, storage } = props as Record<
    string,
    Partial<Record<string, unknown>> | null | undefined
  >;
  const gameOf = (owner: unknown): unknown =>
    (owner as { game?: { id?: unknown } } | null)?.game?.id;

  if (match !== undefined && gameOf(match) !== id) rejectValue('match', match, `a Match of ${id}`);
  if (session !== undefined && !(session?.subscribe && (gameOf(session.match) ?? id) === id)) {
    rejectValue('session', session, `a Session of ${id}`);
  }
  if (storage !== undefined && !(storage?.getItem && storage.setItem)) {
    rejectValue('storage', storage, 'an object with getItem and setItem');
  }
  checkChoice('theme', theme, ['light', 'dark', 'system']);
  checkChoice('fit', fit, [true, false]);
  spec.checkProps?.(props);
}

/** Whether each control is on. Throws `GameError` for a bad one. */
export function readControls(spec: AnySpec, props: AnyProps): Record<keyof Controls, boolean> {
  const { controls = {} } = props;
  const given = checkFields('controls', controls, CONTROLS);
  const isSettled = props.seed !== undefined || props[spec.fixedBy ?? 'seed'] !== undefined;
  const shown = Object.fromEntries(
    CONTROLS.map((name) => {
      const { [name]: isOn = name !== 'settings' || !isSettled } = given;
      return [name, checkChoice(`controls.${name}`, isOn, [true, false])];
    }),
  ) as Record<keyof Controls, boolean>;
  if (props.match || props.daily) shown.settings = false;
  return shown;
}
