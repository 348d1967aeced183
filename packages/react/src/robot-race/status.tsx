'use client';

import type { ReactNode } from 'react';
import { definePart } from '../kit/parts/part.js';
import { StatusLine } from '../kit/parts/status.js';
import { toSpeech, Unseen } from '../kit/unseen.js';
import { useRace, type RaceRoot } from './context.js';
import { isPlayerRacing, isPlayersTurn, turnOf } from './race.js';
import { describeEnding, describeTurn, describeVerdict, finalFigures, linesOf } from './words.js';

/** What came of the last turn. Screen readers announce it, with the standings after each round. */
export const Status = definePart(function Status(host) {
  const root = useRace();
  const { state, autoplay, panel } = root;
  const { view } = state;
  const isSpectating = autoplay.isRunning && !isPlayerRacing(view);
  const ending = view.status === 'over' ? [...describeEnding(root), ...finalFigures(root)] : [];

  return (
    <StatusLine
      data-reviewing={panel?.name === 'review' || undefined}
      spoken={isSpectating ? undefined : toSpeech(ending)}
      {...(isSpectating && { announceKey: 'running' })}
      {...host}
    >
      {isSpectating ? headline(root) : commentary(root)}
    </StatusLine>
  );
});

/** The status of a race that runs by itself. It changes once, so it floods no screen reader. */
function headline(root: RaceRoot): string {
  const { state, names, t } = root;
  const { firstHome, robots } = state.view;
  if (firstHome === null) return t('started');
  const arrival = t('arrived', { name: names[firstHome], count: robots[firstHome].points });
  return `${describeVerdict(root)} ${arrival}`.trim();
}

/** The status of a race that goes at the player's pace. */
function commentary(root: RaceRoot): ReactNode {
  const { state, names, t } = root;
  const { view, hinted, game } = state;
  if (game.isSettingUp) return t('welcome');
  if (view.status === 'over') return t('gameOver');
  if (hinted && hinted !== 'roll') return t('hintFacing', { facing: t(hinted) });

  const entry = game.log.at(-1);
  const prompt = isPlayersTurn(view) ? t('toSteer', { name: names[view.turn] }) : '';
  if (!entry) return prompt || t(state.room ? 'started' : 'ready');

  const turn = describeTurn(turnOf(entry), root);
  // The first line only heads the round in the log.
  const standings = toSpeech(linesOf(entry.events, root).slice(1));
  const verdict = describeVerdict(root);
  // The spaces do not collapse, so that no two sentences are read as one word.
  return (
    <>
      {verdict && <b>{`${verdict} `}</b>}
      {turn} <Unseen>{standings && `\u00a0${standings}\u00a0`}</Unseen>
      {prompt}
    </>
  );
}
