'use client';

import { definePart, Part } from '../kit/parts/part.js';
import { useAdventure } from './context.js';
import { ENGLISH } from './english.js';

/** The open leads, the newest first. Once the game has ended, what was done instead. */
export const Journal = definePart(function Journal(host) {
  const { state, t } = useAdventure();
  const { journal, ending, deeds = [] } = state.view;
  const leads = journal.filter(({ done }) => !done).reverse();
  const showsDeeds = !!ending && deeds.length > 0;
  const lines = showsDeeds
    ? deeds.map(({ text, points }) => [`+${points}`, text]).reverse()
    : leads.map(({ speaker, text }) => [`${speaker}:`, text]);

  return (
    <Part name="journal" role="group" aria-label={t('journal')} tabIndex={0} {...host}>
      <p className="gm:font-bold">{t('journal')}</p>
      {lines.length === 0 && (
        <p className="gm:text-muted">{t(journal.length > 0 ? 'allLeadsDone' : 'emptyJournal')}</p>
      )}
      {lines.map(([prefix, text]) => (
        <p key={`${prefix} ${text}`} {...ENGLISH}>
          <span className="gm:text-muted">{`${prefix} `}</span>
          <span>{text}</span>
        </p>
      ))}
    </Part>
  );
});
