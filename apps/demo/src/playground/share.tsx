import { useMemo, type ReactElement } from 'react';
import { CopyButton } from '../site/copy-button.js';
import { fragmentOf, linkTo } from './address.js';
import { Notes } from './notes.js';
import { fieldsOf, notesOf, playersValues } from './settings.js';
import type { PanelProps, PlaygroundSpec } from './spec.js';

/** The two links to the game on screen. */
export function Share<Props>({
  spec,
  values,
  change,
}: PanelProps & { spec: PlaygroundSpec<Props> }): ReactElement {
  const forPlayers = useMemo(
    () => fragmentOf(fieldsOf(spec), playersValues(spec, values)),
    [spec, values],
  );
  const isTooLong = forPlayers === undefined;
  return (
    <div className="mt-5 grid grid-cols-[auto_1fr] gap-2">
      <CopyButton
        className="button-solid"
        disabled={isTooLong}
        text={() => linkTo(fragmentOf(fieldsOf(spec), values))}
      >
        Copy link
      </CopyButton>
      <CopyButton disabled={isTooLong} text={() => linkTo(forPlayers)}>
        Copy link for players
      </CopyButton>
      <Notes notes={notesOf(spec, values).filter((note) => !note.overrules)} change={change} />
      <p className="col-span-full text-sm text-muted" aria-live="polite">
        {isTooLong
          ? 'This set-up is too long for a link, and a reload will lose it. The code has all of it.'
          : 'The link for players deals the same game, without the controls and the code.'}
      </p>
      {/* An empty seed asks for a random one, and an address that asks for nothing else is the default. */}
      <a href="#seed=" className="link col-span-full justify-self-start py-1 text-sm">
        Reset everything
      </a>
    </div>
  );
}
