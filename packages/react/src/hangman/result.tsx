'use client';

import { Button } from '../kit/button.js';
import { useOpener } from '../kit/parts/panel.js';
import { definePart } from '../kit/parts/part.js';
import { ResultPanel } from '../kit/parts/result.js';
import { useHasSettings } from '../kit/parts/settings.js';
import { describeResults } from '../kit/room/words.js';
import { Dotted, Stop } from '../kit/unseen.js';
import { useHangman, type HangmanRoot } from './context.js';

/** The ending, with its figures and what to do next. It draws nothing during play. */
export const Result = definePart(function Result(host) {
  const root = useHangman();
  const { state, t } = root;
  const { view, stats, game } = state;
  const settingsOpener = useOpener('settings');
  const offersRound = useHasSettings() && game.isTwoPlayers;
  if (view.status === 'playing' || state.room?.isSetting) return null;

  const { room } = state;
  const heading =
    room?.results && room.seat === room.setter
      ? describeResults(room.results, room, t)
      : t(view.status === 'won' ? 'wonHeading' : 'lostHeading');
  // At the end of a contest's list, the stats are those of all its words.
  const { hints } = (game.isListEnded && game.results.at(-1)) || stats;
  const figures = [
    t('guessesMade', { count: view.guesses }),
    t('missesMade', { count: view.misses }),
    t('hintsUsed', { count: hints }),
  ].join(' · ');
  const summary = game.isListEnded ? summariseList(root) : [];
  const shared = game.isListEnded
    ? [t('title'), ...summary]
    : [`${t('title')}: ${heading}`, state.result?.picture, figures];

  return (
    <ResultPanel
      heading={heading}
      share={shared.join('\n')}
      againLabel={nextWordLabel(root)}
      actions={offersRound && <Button {...settingsOpener}>{t('anotherRound')}</Button>}
      {...host}
    >
      <p>
        <Dotted>{figures}</Dotted>
      </p>
      {game.isListEnded && (
        // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long list scrolls
        <div className="gm-summary" tabIndex={0}>
          {summary.map((line) => (
            <p key={line}>
              {line}
              <Stop after={line} />
            </p>
          ))}
        </div>
      )}
    </ResultPanel>
  );
});

/** The score of the whole list, and the words that need more practice. */
function summariseList({ state, t }: HangmanRoot): string[] {
  const { results } = state.game;
  const missed = results.filter(({ won }) => !won).map(({ word }) => word);
  const hinted = results.filter(({ won, hints }) => won && hints > 0).map(({ word }) => word);
  const lines = [t('listEnded', { wins: results.length - missed.length, length: results.length })];
  if (missed.length > 0) lines.push(t('wordsMissed', { words: missed.join(', ') }));
  if (hinted.length > 0) lines.push(t('wordsHinted', { words: hinted.join(', ') }));
  return lines;
}

/** "Next word", in the middle of a host's own list. */
function nextWordLabel({ state: { game, can }, t }: HangmanRoot): string | undefined {
  const isMidList = game.place && can.next && !game.isListEnded && !game.defaultWords;
  return isMidList ? t('nextWord') : undefined;
}
