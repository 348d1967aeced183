import * as FloodIt from '@games/react/flood-it/parts';
import '@games/react/styles.css';
import { useEffect, useRef, type ReactElement } from 'react';

const CSS = `
.paper { padding: 24px; background: #fdf6e7; color: #33261a; font-family: Georgia, serif }
.paper { --games-surface: #fdf6e7; --games-text: #33261a; --games-radius: 0px }
.paper h2 { margin: 0 0 16px; border-bottom: 3px double; font-size: 2em }
.paper .columns { display: flex; flex-wrap: wrap; gap: 24px }
.paper .columns > * { display: grid; flex: 1 1 260px; align-content: start; gap: 16px }
.paper .ink { padding: 12px; border: 0; background: #33261a; color: #fdf6e7; font: inherit }
.paper .ink:disabled { opacity: 0.4 }
.paper dialog { border: 3px double; background: #fdf6e7; color: inherit; text-align: center }`;

function Action(props: { type: 'hint' | 'undo' | 'restart'; children: string }): ReactElement {
  const { state, send } = FloodIt.useSession();
  const act = (): void => {
    send({ type: props.type });
  };
  return (
    <button className="ink" disabled={!state.can[props.type]} onClick={act}>
      {props.children}
    </button>
  );
}

function Verdict(): ReactElement {
  const { status, movesUsed, par } = FloodIt.useSession().state.view;
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    if (status === 'playing') dialog.current?.close();
    else dialog.current?.showModal();
  }, [status]);

  return (
    <dialog ref={dialog} aria-label="The verdict">
      <h3>{status === 'won' ? 'Reader floods board' : 'Board holds out'}</h3>
      <p>{`You took ${movesUsed} moves. Our setter took ${par}.`}</p>
      <Action type="restart">Have another go</Action>
    </dialog>
  );
}

export default function Newspaper(): ReactElement {
  return (
    <FloodIt.Root className="paper" theme="light" seed="paper" size={6} colors={4}>
      <style>{CSS}</style>
      <h2>The Daily Flood</h2>
      <div className="columns">
        <div>
          <FloodIt.Board />
        </div>
        <div>
          <FloodIt.Figures />
          <FloodIt.Pad />
          <FloodIt.Status />
          <Action type="hint">Ask the setter</Action>
          <Action type="undo">Rub it out</Action>
        </div>
      </div>
      <Verdict />
    </FloodIt.Root>
  );
}
