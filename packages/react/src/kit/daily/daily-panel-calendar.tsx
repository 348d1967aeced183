import { addDays, type DailyState } from '@games/core/session';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { Button, Icon } from '../button.js';
import { useRoot } from '../root/context.js';
import { useBeforePaint } from '../use-before-paint.js';
import { openDay } from './open-day.js';
import { describeOutcome, formatDate } from './words.js';

const FIRST_DATE = '1970-01-01';
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

const monthOf = (date: string): string => date.slice(0, 7);

/** The weeks, from Monday, that the month beginning on `first` touches. */
function weeksFrom(first: string): string[][] {
  const monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(monday, 7 * week + day)),
  );
  return weeks.filter((week) => week.some((date) => monthOf(date) === monthOf(first)));
}

/** A month of days, each of which opens its puzzle. It is one tab stop, and arrows move within it. */
export function Calendar({ daily }: { daily: DailyState }): ReactElement {
  const root = useRoot();
  const { session, props, t } = root;
  const { from = FIRST_DATE, latest = daily.today } = daily;
  // A link from further east may have opened a date that has not begun here.
  const last = daily.status === 'ready' && daily.date > latest ? daily.date : latest;
  const isInArchive = (date: string): boolean => date >= from && date <= last;
  const [cursor, setCursor] = useState(isInArchive(daily.date) ? daily.date : last);
  const steppedIn = useRef<HTMLElement | null>(null);
  const first = `${monthOf(cursor)}-01`;
  const nextFirst = `${monthOf(addDays(first, 31))}-01`;
  const weeks = weeksFrom(first);
  const month = formatDate(first, props.lang, { month: 'long', year: 'numeric' });

  // The day may be in another month, which must be drawn before it can take the focus.
  useBeforePaint(() => {
    steppedIn.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    steppedIn.current = null;
  }, [cursor]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const isRightToLeft = getComputedStyle(event.currentTarget).direction === 'rtl';
    const date = addDays(cursor, isRightToLeft && Math.abs(step) === 1 ? -step : step);
    if (!isInArchive(date)) return;
    steppedIn.current = event.currentTarget.closest('table');
    setCursor(date);
  }

  function drawDay(date: string): ReactElement {
    const result = daily.days[date];
    const name = formatDate(date, props.lang, { dateStyle: 'long' });
    return (
      <Button
        part="day"
        data-state={result ? (result.won ? 'won' : 'lost') : 'open'}
        aria-label={result ? `${name}: ${describeOutcome(result, root)}` : name}
        title={result && describeOutcome(result, root)}
        aria-current={date === daily.date ? 'date' : undefined}
        tabIndex={date === cursor ? 0 : -1}
        disabled={!(isInArchive(date) && (session.hasDay?.(date) ?? true))}
        onKeyDown={onKeyDown}
        onFocus={() => {
          setCursor(date);
        }}
        onClick={() => {
          openDay(root, date);
        }}
      >
        {Number(date.slice(8))}
      </Button>
    );
  }

  function drawTurn(label: string, icon: string, date: string): ReactElement {
    return (
      <Button
        aria-label={label}
        disabled={!isInArchive(date)}
        onClick={() => {
          setCursor(date);
        }}
      >
        <Icon path={icon} />
      </Button>
    );
  }

  return (
    <div className="gm-calendar">
      <div>
        {drawTurn(t('earlierMonth'), 'M14 6l-6 6 6 6', addDays(first, -1))}
        <p aria-live="polite">{month}</p>
        {drawTurn(t('laterMonth'), 'M10 6l6 6-6 6', nextFirst)}
      </div>
      <table aria-label={month}>
        <thead>
          <tr>
            {weeks[0]?.map((date) => (
              <th
                key={date}
                scope="col"
                aria-label={formatDate(date, props.lang, { weekday: 'long' })}
              >
                {formatDate(date, props.lang, { weekday: 'narrow' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((date) => (
                <td key={date}>{monthOf(date) === monthOf(first) && drawDay(date)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
