import {
  checkChoice,
  checkFields,
  checkText,
  createFormatter,
  rejectValue,
  type AnyGame,
  type Formatter,
  type Label,
  type OptionsOf,
  type SeedOptions,
} from '@games/core/engine';
import { fingerprintOf } from './fingerprint.js';
import type { Controls, GameProps } from './props.js';
import type { Request } from './session.js';
import type { GameSpec } from './spec.js';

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
] as const;
const KIT_PROPS = 'seed onMove onEnd match storageKey controls labels theme autoFocus'.split(' ');

/** What a component's props come to, once checked. */
export interface Brief<G extends AnyGame, Table> {
  request: Request<G>;
  t: Formatter<Table>;
  controls: Record<keyof Controls, boolean>;
  /** Whether the server and the browser would deal the same game. */
  isSettled: boolean;
}

function sift(props: object, keep: (name: string) => boolean): object {
  return Object.fromEntries(
    Object.entries(props).filter(([name, value]) => value !== undefined && keep(name)),
  );
}

/** The props that are left for the root `div`. */
export function divAttributes(props: object, taken: readonly string[]): object {
  return sift(props, (name) => !KIT_PROPS.includes(name) && !taken.includes(name));
}

/** Throws `GameError` for a bad prop. The options are checked later, by the game itself. */
export function readProps<G extends AnyGame, Table extends Record<keyof Table, Label>, Memo>(
  spec: GameSpec<G, Memo>,
  table: Table,
  props: GameProps<G, Table> & SeedOptions,
): Brief<G, Table> {
  const { match, storageKey, theme, controls = {} } = props;
  const { id } = spec.game;
  // A host that is not written in TypeScript can pass anything.
  const given = match as { game?: { id?: unknown } } | null | undefined;
  if (given !== undefined && given?.game?.id !== id)
    rejectValue('match', match, `a Match of ${id}`);
  if (storageKey !== undefined) checkText('storageKey', storageKey, 1, 1000);
  if (theme !== undefined) checkChoice('theme', theme, ['light', 'dark', 'system']);
  checkFields('controls', controls, CONTROLS);

  const names: readonly string[] = match ? [] : ['seed', ...spec.optionNames];
  const options = sift(props, (name) => names.includes(name)) as OptionsOf<G>;
  const isSettled = !!match || props.seed !== undefined || !!spec.isFixed?.(options);
  const shown = Object.fromEntries(
    CONTROLS.map((name) => {
      const { [name]: isOn = name !== 'settings' || !isSettled } = controls;
      return [name, checkChoice(`controls.${name}`, isOn, [true, false])];
    }),
  ) as Brief<G, Table>['controls'];
  if (match) shown.settings = false;

  return {
    request: { options, match, storageKey, fingerprint: match ? 0 : fingerprintOf(options) },
    t: createFormatter(table, props.labels, props.lang || undefined),
    controls: shown,
    isSettled,
  };
}
