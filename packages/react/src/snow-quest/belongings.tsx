import type { SnowQuestView } from '@games/core/snow-quest';
import type { ReactElement } from 'react';
import { ENGLISH } from './english.js';
import type { Translate } from './screen.js';

/** The backpack, and where there is room the journal's open leads. */
export function Belongings({ view, t }: { view: SnowQuestView; t: Translate }): ReactElement {
  const leads = view.journal.filter(({ done }) => !done).reverse();
  // The best gear comes last in the view, and a phone has room for only two lines.
  const names = view.backpack.map(({ name }) => name).reverse();
  return (
    <div className="gm-belongings">
      <div role="group" aria-label={t('backpack')} tabIndex={0}>
        <b>{t('backpack')} </b>
        {view.backpack.length ? (
          <span {...ENGLISH}>{names.join(', ')}</span>
        ) : (
          <span className="gm:text-muted">{t('emptyBackpack')}</span>
        )}
      </div>
      <div className="gm:hidden gm:@md:block" role="group" aria-label={t('journal')} tabIndex={0}>
        <b>{t('journal')}</b>
        {!leads.length && <p className="gm:text-muted">{t('emptyJournal')}</p>}
        {leads.map(({ id, speaker, text }) => (
          <p key={id} className="gm:mb-2" {...ENGLISH}>
            <span className="gm:text-muted">{speaker}:</span> {text}
          </p>
        ))}
      </div>
    </div>
  );
}
