import type { HangmanWord } from '@games/core/hangman';
import { useState, type ReactElement } from 'react';
import { playableWords, type Row } from '../games/hangman/edits.js';
import { WordTable } from '../games/hangman/word-table.js';

interface ListEditorProps {
  words: HangmanWord[];
  locale: string;
  /** Resolves to why the list was refused, if it was. */
  onSave: (words: HangmanWord[]) => Promise<string | undefined>;
}

/** The class's list. Pupils get a change only once it is saved, and never half a word. */
export function ListEditor({ words, locale, onSave }: ListEditorProps): ReactElement {
  const [draft, setDraft] = useState<Row[]>();
  const [outcome, setOutcome] = useState<{ problem?: string }>();

  async function save(rows: Row[]): Promise<void> {
    const edited = playableWords(rows);
    const problem = edited.length ? await onSave(edited) : 'There is no word to guess.';
    setOutcome({ problem });
    // She may have typed on while it was being saved.
    if (!problem) setDraft((latest) => (latest === rows ? undefined : latest));
  }

  return (
    <div className="grid max-w-xl grid-cols-1 gap-2 text-sm">
      <WordTable
        rows={draft ?? words}
        locale={locale}
        onChange={(rows) => {
          setDraft(rows);
          setOutcome(undefined);
        }}
      />
      <button
        type="button"
        className="button button-solid aria-disabled:opacity-45"
        aria-disabled={!draft}
        onClick={() => draft && void save(draft)}
      >
        Save the list
      </button>
      <p role="status" className={outcome?.problem ? 'wrap-anywhere text-bad' : 'text-muted'}>
        {outcome
          ? (outcome.problem ?? 'Saved. Pupils go on where they were, with the same link.')
          : draft && 'Pupils do not have these changes yet.'}
      </p>
    </div>
  );
}
