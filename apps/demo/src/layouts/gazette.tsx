'use client';

import * as FloodIt from '@games/react/flood-it/parts';
import '@games/react/styles.css';
import { useEffect, useLayoutEffect, useRef, type ReactElement } from 'react';
import './gazette.css';

export function Gazette(): ReactElement {
  return (
    <FloodIt.Root seed="demo" storageKey="gazette" theme="light">
      <div className="gazette">
        <Story />
        <FloodIt.Board />
        <div className="gazette-column">
          <FloodIt.Pad />
          <FloodIt.Status />
          <FloodIt.Notice />
          <Buttons />
        </div>
      </div>
    </FloodIt.Root>
  );
}

function Story(): ReactElement {
  const { movesUsed, moveLimit, par } = FloodIt.useSession().state.view;
  return (
    <header>
      <p className="gazette-name">The Evening Gazette</p>
      <h3>Waters rise in the north-west</h3>
      <p>{`Our setter flooded this map in ${par} moves.`}</p>
      <b>{`${movesUsed} of ${moveLimit} moves`}</b>
    </header>
  );
}

function Buttons(): ReactElement {
  const { state, send, subscribe } = FloodIt.useSession();
  const { status, movesUsed, par } = state.view;
  const dialog = useRef<HTMLDialogElement>(null);

  // A game that had ended before a reload fires no `end`, so the dialog stays shut.
  useEffect(
    () =>
      subscribe(({ type }) => {
        if (type === 'end') dialog.current?.showModal();
      }),
    [subscribe],
  );
  // A key can undo the last move, or deal again, while the dialog is open.
  useLayoutEffect(() => {
    if (status === 'playing') dialog.current?.close();
  }, [status]);

  return (
    <div className="gazette-buttons">
      <button aria-disabled={!state.can.hint} onClick={() => send({ type: 'hint' })}>
        A clue
      </button>
      <button aria-disabled={!state.can.undo} onClick={() => send({ type: 'undo' })}>
        Take back
      </button>
      <button onClick={() => send({ type: 'next' })}>Next puzzle</button>
      <dialog ref={dialog} aria-label="Stop press">
        <h3>{status === 'won' ? 'Reader floods map' : 'Flood held back'}</h3>
        <p>{`Moves: ${movesUsed}. Par: ${par}. Clues: ${state.stats.hints}.`}</p>
        <div className="gazette-buttons">
          <button onClick={() => dialog.current?.close()}>Close</button>
          <button onClick={() => send({ type: 'restart' })}>Try it again</button>
        </div>
      </dialog>
    </div>
  );
}
