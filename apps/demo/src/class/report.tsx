import type { HangmanOptions, HangmanRun } from '@games/core/hangman';
import type { ContestOwner, ContestReport } from '@games/core/remote';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { CopyButton } from '../site/copy-button.js';
import { Heading } from '../site/page.js';
import { ConfirmButton } from './confirm-button.js';
import { writeCsv } from './csv.js';
import { writeLink, type ClassLink } from './link.js';
import { ListEditor } from './list-editor.js';
import { markClass } from './marks.js';
import { PupilsTable, WordsTable } from './tables.js';
import type { LiveReport } from './use-report.js';

interface ReportProps extends Pick<LiveReport, 'act'> {
  link: ClassLink;
  report: ContestReport<HangmanRun>;
  /** Whether the server has stopped answering. */
  isStale: boolean;
  onDeleted: () => void;
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="mt-8 grid grid-cols-1 gap-3 border-t border-ink pt-4">
      <h2 className="headline text-2xl">{title}</h2>
      {children}
    </section>
  );
}

function download(name: string, csv: string): void {
  const href = URL.createObjectURL(new Blob([csv], { type: 'text/csv;charset=utf-8' }));
  Object.assign(document.createElement('a'), { href, download: `${name}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The two links, who has finished, which words were hard, and the list. */
export function Report({ link, report, isStale, act, onDeleted }: ReportProps): ReactElement {
  const { title = 'Class report', options, players, expires } = report;
  const { words: list = [], locale = 'en' }: HangmanOptions = options;
  const words = useMemo(
    () => list.map((word) => (typeof word === 'string' ? { word } : word)),
    [list],
  );
  const marks = useMemo(() => markClass(words, players, locale), [words, players, locale]);
  const [problem, setProblem] = useState<string>();
  const finished = marks.pupils.filter(({ isFinished }) => isFinished).length;
  const pupilsLink = writeLink({ ...link, key: undefined });

  async function deleteAll(owner: ContestOwner): Promise<void> {
    await owner.delete();
    flushSync(onDeleted);
  }

  return (
    <>
      <Heading kicker="Hangman · for the teacher" title={title}>
        This page’s address is the only key to the report, so keep it, and do not give it to pupils.
        {expires &&
          ` Everything here is deleted on ${new Date(expires).toLocaleDateString('en-GB', { dateStyle: 'long' })}.`}
      </Heading>
      <div className="grid grid-cols-1 items-end gap-2 rounded-xl border border-rule bg-card p-4 md:grid-cols-[1fr_auto_auto]">
        <label className="grid gap-1.5">
          <span className="kicker">Link for pupils</span>
          <input
            className="input min-h-11"
            readOnly
            value={pupilsLink}
            onFocus={({ target }) => target.select()}
          />
        </label>
        <CopyButton className="button-solid" text={pupilsLink}>
          Copy link for pupils
        </CopyButton>
        <CopyButton text={writeLink(link)}>Copy your private link</CopyButton>
      </div>
      <p
        role="alert"
        className="sticky top-2 z-10 mt-4 border-s-4 border-bad bg-wash p-3 empty:hidden"
      >
        {problem ?? (isStale && 'The server does not answer, so this may be out of date.')}
      </p>

      <Section title="Pupils">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p role="status">
            {marks.pupils.length
              ? `${finished} of ${marks.pupils.length} finished.`
              : 'Nobody has begun. Pupils show here as they play.'}
          </p>
          {marks.pupils.length > 0 && (
            <button
              type="button"
              className="button"
              onClick={() => download(title, writeCsv(marks))}
            >
              Download CSV
            </button>
          )}
        </div>
        {marks.pupils.length > 0 && (
          <PupilsTable
            marks={marks}
            onRemove={(id) => void act((owner) => owner.removePlayer(id)).then(setProblem)}
          />
        )}
      </Section>
      {marks.words.some(({ played }) => played) && (
        <Section title="Words, the hardest first">
          <WordsTable marks={marks} />
        </Section>
      )}
      <Section title="Mend the list">
        <ListEditor
          words={words}
          locale={locale}
          onSave={(edited) =>
            act((owner) => owner.edit({ options: { ...options, words: edited } }))
          }
        />
      </Section>
      <Section title="When you are done">
        <ConfirmButton
          className="button justify-self-start text-bad"
          question="Delete this class, with every name and result?"
          onConfirm={() => void act(deleteAll).then(setProblem)}
        >
          Delete the class
        </ConfirmButton>
      </Section>
    </>
  );
}
