import type { HangmanOptions } from '@games/core/hangman';
import { Hangman } from '@games/react';
import '@games/react/styles.css';
import type { ReactElement } from 'react';
import file from './schedule.json' with { type: 'json' };

// { "2027-01-06": { "words": [{ "word": "otter", "clue": "Floats on its back to eat" }] }, … }
const schedule: Partial<Record<string, HangmanOptions>> = file;

const isWeekday = (date: string): boolean => new Date(date).getUTCDay() % 6 !== 0;

function puzzle(date: string): HangmanOptions {
  const options = schedule[date];
  if (!options) throw new Error(`The schedule has no word for ${date}.`);
  return options;
}

export default function Schedule(): ReactElement {
  return (
    <Hangman
      daily={{ from: '2027-01-06', timeZone: 'Europe/London', hasPuzzle: isWeekday, puzzle }}
      // An editor's preview of the week's last day. A live page leaves this out.
      calendar={() => Date.parse('2027-01-12T09:00Z')}
    />
  );
}
