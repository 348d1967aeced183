import { checkChoice, checkFields, checkText, isRecord, rejectValue } from '../engine/check.js';
import type { AnyGame } from '../engine/game.js';
import { checkDate } from './dates.js';
import type { Puzzle, SessionRules } from './rules.js';
import { withDate } from './seeds.js';
import type { SessionAllow, SessionSettings } from './types.js';

type Settings = SessionSettings<AnyGame>;

const FUNCTIONS = ['now', 'calendar', 'result'] as const;
const OTHERS = ['options', 'match', 'storage', 'storageKey', 'allow', 'daily', 'preview', 'record'];

export function checkAllow(allow: unknown = {}): SessionAllow {
  const given = checkFields('allow', allow, ['undo', 'hint', 'restart', 'next']);
  for (const [name, isOn = true] of Object.entries(given)) {
    checkChoice(`allow.${name}`, isOn, [true, false]);
  }
  return given as SessionAllow;
}

/** Whether these options leave nothing to the seed. */
export function isFixed({ fixedBy }: SessionRules, options: object): boolean {
  return !!fixedBy && (options as Record<string, unknown>)[fixedBy] !== undefined;
}

/** Throws `GameError` for a bad setting. A host that is not written in TypeScript can pass anything. */
export function checkSettings(rules: SessionRules, settings: Settings): void {
  const given = checkFields('settings', settings, [...FUNCTIONS, ...OTHERS]);
  const { options = {}, match, storage, storageKey, daily = false } = settings;
  const { id } = rules.game;
  for (const name of FUNCTIONS) {
    const value = given[name];
    if (value !== undefined && typeof value !== 'function') rejectValue(name, value, 'a function');
  }
  if (!isRecord(options)) rejectValue('options', options, 'an object');
  const isMatch = isRecord(match) && isRecord(match.game) && match.game.id === id;
  if (match !== undefined && !isMatch) rejectValue('match', match, `a Match of ${id}`);
  if (storageKey !== undefined) {
    checkText('storageKey', storageKey, 1, 1000);
    if (typeof storage?.getItem !== 'function' || typeof storage.setItem !== 'function') {
      rejectValue('storage', storage, 'an object with getItem and setItem');
    }
  }
  if (typeof daily !== 'boolean') checkDate('daily', daily);
  if (daily && (match || isFixed(rules, options))) {
    rejectValue('daily', daily, `left out when there is a ${match ? 'match' : rules.fixedBy}`);
  }
}

export function puzzleOf(rules: SessionRules, settings: Settings, date?: string): Puzzle<AnyGame> {
  const { match: hostMatch, options = {} } = settings;
  if (hostMatch) return { options: {}, hostMatch, date };
  const { daily = withDate } = rules;
  return { options: date ? daily(options, date) : options, hostMatch, date };
}
