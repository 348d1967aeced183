'use client';

import { describeHangmanIntro } from '@games/core/hangman';
import { inertIf } from '../kit/focus.js';
import { definePart, Part } from '../kit/parts/part.js';
import { isOnlooker, useHangman } from './context.js';
import { Gallows } from './gallows.js';
import { LetterField } from './letter-field.js';
import { Snowman } from './snowman.js';
import { describeLength, Word } from './word.js';

/** The drawing, the clue and the word. It takes typed letters. */
export const Board = definePart(function Board(host) {
  const root = useHangman();
  const { session, state, props, t } = root;
  const { view } = state;
  const { misses, maxMisses } = view;
  const intro = isOnlooker(root)
    ? describeLength(view, t)
    : describeHangmanIntro({ ...state.game, maxMisses }, t);
  const Drawing = props.drawing === 'snowman' ? Snowman : Gallows;

  return (
    <Part name="board" inert={inertIf(!!state.room?.isSetting)} {...host}>
      <div className="gm-scene">
        <svg
          className="gm-drawing"
          viewBox="0 0 200 180"
          role="img"
          aria-label={t('drawing', { misses, maxMisses })}
        >
          <Drawing spent={misses / maxMisses} status={view.status} />
        </svg>
        <p
          data-spare={!view.clue || undefined}
          className={
            view.clue
              ? 'gm:font-semibold gm:short:text-sm'
              : 'gm:text-sm gm:text-muted gm:short:text-xs'
          }
        >
          {view.clue ? t('clue', { clue: view.clue }) : intro}
        </p>
        <div className="gm-secret">
          {view.status === 'playing' && state.offers.play && (
            <LetterField
              label={t('enterGuess')}
              description={describeLength(view, t)}
              onGuess={(move) => {
                session.send({ type: 'play', move });
              }}
            />
          )}
          <Word view={view} t={t} />
        </div>
      </div>
    </Part>
  );
});
