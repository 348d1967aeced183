import type { ReactElement } from 'react';
import type { Note, PanelProps } from './spec.js';

/** What the controls do not show of the set-up, each with the way back. */
export function Notes({
  notes,
  change,
}: Pick<PanelProps, 'change'> & { notes: readonly Note[] }): ReactElement[] {
  return notes.map(({ text, undo }) => (
    <p key={text} className="col-span-full border-s-2 border-accent bg-wash px-3 py-2 text-sm">
      {`${text} `}
      {undo && (
        <button type="button" className="link" onClick={() => change(undo.changes)}>
          {undo.label}
        </button>
      )}
    </p>
  ));
}
