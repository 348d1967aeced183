import { checkMatchOf } from '../engine/check-match.js';
import { checkChoice, checkFields, checkText, isRecord, rejectValue } from '../engine/check.js';
import type { AnyGame } from '../engine/game.js';
import { quietly } from './quietly.js';
import { checkDate, dateOf } from './dates.js';
import type { Options } from './record.js';
import type { SessionRules } from './rules.js';
import type { DailySettings, SessionAllow, SessionSettings, SessionStorage } from './types.js';

/** A session's settings, once they are checked. */
export interface Settings extends Omit<SessionSettings<AnyGame>, 'options' | 'daily'> {
  readonly options: Options;
  readonly daily: DailySettings | undefined;
}

const FUNCTIONS = ['now', 'calendar', 'result'] as const;
const OTHERS = [
  'options',
  'match',
  'storage',
  'storageKey',
  'backup',
  'device',
  'allow',
  'daily',
  'preview',
  'record',
];

export function checkAllow(allow: unknown = {}): SessionAllow {
  const given = checkFields('allow', allow, ['undo', 'hint', 'restart', 'next']);
  for (const [name, isOn = true] of Object.entries(given)) {
    checkChoice(`allow.${name}`, isOn, [true, false]);
  }
  return given as SessionAllow;
}

function checkFunction(field: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'function') rejectValue(field, value, 'a function');
}

function checkStorage(field: string, storage: Partial<SessionStorage> | undefined): void {
  if (typeof storage?.getItem !== 'function' || typeof storage.setItem !== 'function') {
    rejectValue(field, storage, 'an object with getItem and setItem');
  }
}

function checkDaily(daily: unknown = false): DailySettings | undefined {
  if (typeof daily === 'boolean') return daily ? {} : undefined;
  if (!isRecord(daily)) return { date: checkDate('daily', daily) };
  const given = checkFields('daily', daily, ['date', 'from', 'timeZone', 'hasPuzzle', 'puzzle']);
  const { date, from, timeZone, hasPuzzle, puzzle } = given;
  if (date !== undefined) checkDate('daily.date', date);
  if (from !== undefined) checkDate('daily.from', from);
  const isZone = typeof timeZone === 'string' && quietly(() => dateOf(0, timeZone));
  if (timeZone !== undefined && !isZone) {
    rejectValue('daily.timeZone', timeZone, 'a time zone such as "Europe/London"');
  }
  checkFunction('daily.hasPuzzle', hasPuzzle);
  checkFunction('daily.puzzle', puzzle);
  return { ...daily };
}

/** Throws `GameError` for a bad setting. A host that is not written in TypeScript can pass anything. */
export function checkSettings(rules: SessionRules, settings: SessionSettings<AnyGame>): Settings {
  const given = checkFields('settings', settings, [...FUNCTIONS, ...OTHERS]);
  const { options = {}, match, storage, storageKey, backup, device } = settings;
  for (const name of FUNCTIONS) checkFunction(name, given[name]);
  if (!isRecord(options)) rejectValue('options', options, 'an object');
  if (match !== undefined) checkMatchOf(rules.game.id, match);
  if (device !== undefined) checkText('device', device, 1, 100);
  if (storageKey !== undefined) {
    checkText('storageKey', storageKey, 1, 1000);
    checkStorage('storage', storage);
    if (backup) checkStorage('backup', backup);
  }
  const daily = checkDaily(settings.daily);
  const fixer = match ? 'match' : rules.fixedBy;
  if (daily && fixer && (match ?? options[fixer]) !== undefined) {
    rejectValue('daily', settings.daily, `left out when there is a ${fixer}`);
  }
  if (!match) rules.standIn?.(options);
  return { ...settings, options, daily };
}
