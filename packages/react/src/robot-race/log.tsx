'use client';

import type { ReactElement } from 'react';
import { CloseButton, Panel } from '../kit/parts/panel.js';
import { definePart, Part } from '../kit/parts/part.js';
import { useRace, type RaceRoot } from './context.js';
import { turnOf } from './race.js';
import { describeTurn, linesOf } from './words.js';

/** The race so far, round by round. It draws nothing beside the set-up form. */
export const Log = definePart(function Log(host) {
  const { state, panel } = useRace();
  if (state.game.isSettingUp) return null;
  return (
    <Part name="log" data-reviewing={panel?.name === 'review' || undefined} {...host}>
      <Rounds />
    </Part>
  );
});

/** The log as a panel that opens from `Tools`, for a layout with no room to keep it in sight. */
export const LogPanel = definePart(function LogPanel(host) {
  return (
    <Panel name="log" heading={useRace().t('log')} {...host}>
      <Rounds />
      <div className="gm-panel-buttons">
        <CloseButton />
      </div>
    </Panel>
  );
});

/** Each round's lines. Its bumps come before the standings, since they explain a drop in points. */
function roundsOf(root: RaceRoot): { round: number; lines: string[] }[] {
  const rounds = [];
  let bumps: string[] = [];
  for (const entry of root.state.game.log) {
    const turn = turnOf(entry);
    if (turn.type === 'bumped') bumps.push(describeTurn(turn, root));
    const ending = entry.events.find((event) => event.type === 'round');
    if (!ending) continue;
    const [heading = '', ...standings] = linesOf(entry.events, root);
    rounds.push({ round: ending.round, lines: [heading, ...bumps, ...standings] });
    bumps = [];
  }
  return rounds;
}

/** The status line does the announcing, at a pace that can be followed. */
function Rounds(): ReactElement {
  const root = useRace();
  const label = root.t('log');
  const rounds = roundsOf(root);

  return (
    <div className="gm-race-log" role="log" aria-live="off" aria-label={label} tabIndex={0}>
      {rounds.length ? (
        <ol>
          {rounds.map(({ round, lines }) => (
            <li key={round} data-round={round}>
              {lines.map((line, index) => (
                <p key={index}>{line}</p>
              ))}
            </li>
          ))}
        </ol>
      ) : (
        <p className="gm:m-auto">{label}</p>
      )}
    </div>
  );
}
