import { checkChoice, rejectValue } from '@games/core/engine';
import type { DailySettings } from '@games/core/session';
import { isOn, type AttributeKind, type Props } from './attributes.js';
import { download, jsonFile } from './files.js';

/** In the order of `getUTCDay`. */
const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];

type Daily = DailySettings;

/** The attributes of a daily game, as they have been read. */
interface DailyAttributes {
  daily?: Daily | string | boolean | null;
  dailyFrom?: string;
  dailyTimeZone?: string;
  dailyDays?: Daily['hasPuzzle'];
  dailySrc?: Daily['puzzle'];
}

/** Reads names of weekdays, whole or in three letters, as `hasPuzzle`. */
function readDays(text: string, attribute: string): Daily['hasPuzzle'] {
  const names = text.toLowerCase().match(/[^\s,]+/g) ?? [''];
  const days = names.map((name) =>
    WEEKDAYS.indexOf(checkChoice(attribute, name.replace(/(?<=^\w{3})\w*day$/, ''), WEEKDAYS)),
  );
  return (date) => days.includes(new Date(date).getUTCDay());
}

/** Reads the address of each day's options as `puzzle`. */
function readSource(text: string, attribute: string): Daily['puzzle'] {
  if (!text.includes('{date}')) rejectValue(attribute, text, 'an address with {date} in it');
  return async (date, { signal }) => {
    const bytes = await download(text.replaceAll('{date}', date), attribute, signal);
    // The session checks it.
    return jsonFile.read(bytes, {}) as object;
  };
}

export const DAILY_ATTRIBUTES: Record<keyof DailyAttributes, AttributeKind> = {
  daily: (text, attribute) => text !== 'false' && (isOn(text, attribute) || text),
  dailyFrom: 'text',
  dailyTimeZone: 'text',
  dailyDays: readDays,
  dailySrc: readSource,
};

/** Folds those attributes into the one prop. Any of them makes a game daily, unless `daily` is off. */
export function foldDaily(given: Props & DailyAttributes): Props {
  const { daily, dailyFrom, dailyTimeZone, dailyDays, dailySrc, ...rest } = given;
  const fields = Object.entries({
    from: dailyFrom,
    timeZone: dailyTimeZone,
    hasPuzzle: dailyDays,
    puzzle: dailySrc,
  }).filter(([, value]) => value);
  if (daily === false || fields.length === 0) return { ...rest, daily: daily ?? undefined };
  const own = typeof daily === 'string' ? { date: daily } : daily;
  return { ...rest, daily: { ...Object.fromEntries(fields), ...(own !== true && own) } };
}
