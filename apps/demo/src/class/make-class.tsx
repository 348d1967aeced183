import { ContestError, createContest } from '@games/core/remote';
import { useState, type ReactElement } from 'react';
import { SPEC } from '../games/hangman/spec.js';
import { changedValues, fieldsOf, optionsOf } from '../playground/settings.js';
import type { Values } from '../playground/spec.js';
import { translationOf } from '../playground/wording.js';
import { contestAddress } from '../site/server.js';
import { keepClass, keptClasses } from './kept.js';
import { LOOK, writeLink } from './link.js';

const NO_SERVER =
  'A report needs a server, and none answers here. Send the link for players instead: at the end of the list, each pupil can copy their result for you.';

/** Makes a class of the playground's list, and returns the link to its report. */
async function makeClass(values: Values, title: string): Promise<string> {
  const { words = [], locale, accents, maxMisses } = optionsOf(SPEC, { ...values, word: '' });
  const { id, ownerKey, expires } = await createContest(contestAddress(), {
    game: 'hangman',
    title: title || undefined,
    // With an id, a list may be edited beyond recognition and its pupils still go on.
    options: { words, locale, accents, maxMisses, listId: 'class' },
    allow: { hint: values.hint !== 'false' },
  });
  const shown = changedValues(fieldsOf(SPEC), {
    ...values,
    lang: translationOf(SPEC, values) ?? '',
  });
  const look = Object.fromEntries(Object.entries(shown).filter(([name]) => LOOK.includes(name)));
  const link = writeLink({ id, key: ownerKey, look });
  const name =
    title || `A list made on ${new Date().toLocaleDateString('en-GB', { dateStyle: 'long' })}`;
  keepClass({ id, name, link, expires: expires ?? Number.MAX_SAFE_INTEGER });
  return link;
}

/** The way from the teacher's list to a class with a report, and to the reports that she has. */
export function MakeClass({ values }: { values: Values }): ReactElement {
  const [title, setTitle] = useState('');
  const [isBusy, setIsBusy] = useState(false);
  const [problem, setProblem] = useState('');
  // The server's markup has no storage to read, and no seed.
  const classes = values.seed ? keptClasses() : [];

  async function make(): Promise<void> {
    setIsBusy(true);
    setProblem('');
    try {
      location.assign(await makeClass(values, title.trim()));
    } catch (fault) {
      const isServed =
        fault instanceof ContestError && !['offline', 'failed'].includes(fault.reason);
      setProblem(isServed ? fault.message : NO_SERVER);
    }
    setIsBusy(false);
  }

  return (
    <form
      className="grid grid-cols-1 gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) void make();
      }}
    >
      <label className="grid gap-2">
        A title for your pupils, if you like
        <input
          className="input"
          dir="auto"
          maxLength={100}
          placeholder="Spelling, week 3"
          value={title}
          onChange={({ target }) => setTitle(target.value)}
        />
      </label>
      <button className="button button-solid min-h-10" aria-disabled={isBusy}>
        Make a class link and report
      </button>
      <div aria-live="polite">
        <p className={problem ? 'wrap-anywhere text-bad' : 'text-muted'}>
          {problem ||
            'Pupils give a first name, and only you see how they did. Nobody needs an account.'}
        </p>
      </div>
      {classes.length > 0 && (
        <ul aria-label="Your reports">
          {classes.map(({ id, name, link }) => (
            <li key={id}>
              <a href={link} className="link block truncate py-1.5">
                Report: <bdi>{name}</bdi>
              </a>
            </li>
          ))}
        </ul>
      )}
    </form>
  );
}
