'use client';

import { describeHangmanIntro } from '@games/core/hangman';
import { inertIf } from '../kit/focus.js';
import { definePart, Part } from '../kit/parts/part.js';
import { isOnlooker, useHangman } from './context.js';
import { Gallows } from './gallows.js';
import { LetterField } from './letter-field.js';
import { Snowman } from './snowman.js';
import { useTilesInSight } from './use-tiles-in-sight.js';
import { describeLength, Word } from './word.js';

// Two lines beside the drawing, on a small phone.
const SHORT_CLUE = 40;

/** The drawing, the clue and the word. It takes typed letters. */
export const Board = definePart(function Board(host) {
  const root = useHangman();
  const { state, props, t } = root;
  const { view } = state;
  const { misses, maxMisses } = view;
  const intro = isOnlooker(root)
    ? describeLength(view, t)
    : describeHangmanIntro({ ...state.game, maxMisses }, t);
  const Drawing = props.drawing === 'snowman' ? Snowman : Gallows;
  const isClueLong = (view.clue?.length ?? 0) > SHORT_CLUE;
  const sceneRef = useTilesInSight(view.secret ?? view.disguised);

  return (
    <Part name="board" inert={inertIf(!!state.room?.isSetting)} {...host}>
      <div
        className="gm-scene"
        data-clue={view.clue && (isClueLong ? 'long' : 'short')}
        ref={sceneRef}
      >
        <svg
          className="gm-drawing"
          viewBox="0 0 200 180"
          role="img"
          aria-label={t('drawing', { misses, maxMisses })}
        >
          <Drawing spent={misses / maxMisses} status={view.status} />
        </svg>
        {view.clue ? (
          // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long clue may scroll
          <p className="gm-clue" tabIndex={isClueLong ? 0 : undefined}>
            {t('clue', { clue: view.clue })}
          </p>
        ) : (
          <p className="gm-intro">{intro}</p>
        )}
        <div className="gm-secret">
          {view.status === 'playing' && state.offers.play && (
            <LetterField label={t('enterGuess')} description={describeLength(view, t)} />
          )}
          <Word view={view} t={t} />
        </div>
      </div>
    </Part>
  );
});
