import type { ReactElement } from 'react';
import { parse } from './json.js';
import { STARTERS } from './starters.js';
import type { Draft } from './use-draft.js';

const LARGEST_FILE = 2_000_000;

function titleOf(text: string): string {
  const title = parse(text)?.title;
  return typeof title === 'string' ? title.slice(0, 60) : 'A draft';
}

/** The ways to open another story. The one in hand is set aside, and can be had back. */
export function StartFrom({
  draft,
  onFailure,
}: {
  draft: Draft;
  onFailure: (message?: string) => void;
}): ReactElement {
  const choices = [
    ...Object.entries(STARTERS),
    ...draft.earlier.map(
      (text, index) =>
        [`Your draft ${draft.earlier.length - index}: ${titleOf(text)}`, text] as const,
    ),
  ];

  async function read(field: HTMLInputElement): Promise<void> {
    const [file] = field.files ?? [];
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE)
        return onFailure(`${file.name} is too large. A story may be 2 MB.`);
      draft.replace(new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()));
      onFailure();
    } catch {
      onFailure(`${file.name} is not text in UTF-8. Save it as that, and try again.`);
    } finally {
      // Otherwise the same file could not be chosen twice.
      field.value = '';
    }
  }

  return (
    <div className="flex flex-wrap items-center gap-x-4 text-sm">
      <span className="kicker">Start from</span>
      {choices.map(([name, text]) => (
        <button
          key={name}
          type="button"
          className="link min-h-9"
          onClick={() => draft.replace(text)}
        >
          {name}
        </button>
      ))}
      <label className="link flex min-h-9 cursor-pointer items-center outline-accent has-focus-visible:outline-2">
        A file
        <input
          type="file"
          accept=".json,.txt"
          className="sr-only"
          onChange={({ target }) => void read(target)}
        />
      </label>
      <button
        type="button"
        className="button ms-auto min-h-9"
        disabled={!draft.undo}
        onClick={draft.undo}
      >
        Undo edit
      </button>
    </div>
  );
}
