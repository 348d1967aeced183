'use client';

import { definePart, Part } from '../kit/parts/part.js';
import { useSnowQuest } from './context.js';
import { ENGLISH } from './english.js';

/** The open leads, the newest first, and then what has been done. A win leaves only the latter. */
export const Journal = definePart(function Journal(host) {
  const { state, t } = useSnowQuest();
  const { journal, places, status } = state.view;
  const isWon = status === 'won';
  const open = isWon ? [] : journal.filter(({ done }) => !done).reverse();
  const notes = [...open, ...journal.filter(({ done }) => done).reverse()];
  const visits = places.filter(({ visited }) => visited).length;

  return (
    <Part name="journal" role="group" aria-label={t('journal')} tabIndex={0} {...host}>
      <p className="gm:font-bold">{t('journal')}</p>
      {isWon && <p>{t('journalWon', { count: visits })}</p>}
      {!isWon && notes.length === 0 && <p className="gm:text-muted">{t('emptyJournal')}</p>}
      {notes.map(({ id, speaker, text, done }) => (
        <p key={id} className={done ? 'gm:text-muted' : undefined}>
          {done && <span className="gm:text-good">{`${t('done')} `}</span>}
          <span {...ENGLISH}>{`${speaker}: ${text}`}</span>
        </p>
      ))}
    </Part>
  );
});
