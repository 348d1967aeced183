import {
  describeHangmanEvent,
  describeHangmanIntro,
  type hangman,
  type hangmanLabels,
} from '@games/core/hangman';
import { useRef, type ReactElement } from 'react';
import { Tool } from '../kit/button.js';
import { Frame } from '../kit/frame.js';
import { HINT } from '../kit/icons.js';
import type { Screen } from '../kit/screen.js';
import { useMessage } from '../kit/use-message.js';
import { Ending } from './ending.js';
import { Gallows } from './gallows.js';
import type { HangmanProps } from './hangman.js';
import { Keyboard } from './keyboard.js';
import { LetterField } from './letter-field.js';
import { Snowman } from './snowman.js';
import { placeInList, type Tally } from './tally.js';
import { TwoPlayers } from './two-players.js';
import { spell, Word } from './word.js';

export type HangmanScreen = Screen<typeof hangman, typeof hangmanLabels, Tally>;

const PEOPLE =
  'M9 5a3 3 0 100 6 3 3 0 000-6M3 19a6 5 0 0112 0m1-13.8a3 3 0 010 5.6m2 3.9a6 5 0 013 4.3';

export function HangmanScreen(parts: { screen: HangmanScreen; props: HangmanProps }): ReactElement {
  const { screen, props } = parts;
  const { view, match, memo, last, session, t } = screen;
  const isPlaying = view.status === 'playing';
  const place = placeInList(screen);
  const fieldRef = useRef<HTMLInputElement>(null);

  const report = (sentences: string): ReactElement => (
    <>
      {sentences}
      {isPlaying && <span className="gm:sr-only"> {spell(view, t)}</span>}
    </>
  );
  const [status, say] = useMessage(last, report(describe(screen)));

  function guess(letter: string): void {
    const result = session.play(letter);
    if (result.ok || result.reason === 'game-over') return;
    say(result.reason === 'already-guessed' ? t('alreadyGuessed', { letter }) : t('notALetter'));
  }

  function hint(): void {
    const letter = session.current().hint();
    if (letter === undefined) return;
    session.countHint();
    guess(letter);
  }

  function focusField(): void {
    fieldRef.current?.focus({ preventScroll: true });
  }

  function onKey(key: string): boolean {
    // Only a text field gets the letter that a dead key or an IME goes on to make.
    if (key === 'Dead' || key === 'Process') focusField();
    // Named keys, such as Shift and F5, begin with two ASCII letters or digits.
    if (!isPlaying || !/^\p{L}/u.test(key) || /^\w\w/.test(key)) return false;
    guess(key);
    return true;
  }

  const Drawing = props.drawing === 'snowman' ? Snowman : Gallows;

  return (
    <Frame
      screen={screen}
      figures={[
        [t('missesLeft'), view.missesLeft],
        place
          ? [t('place'), t('placeInList', { place, length: match.setup.listLength })]
          : [t('guesses'), view.guesses],
        !!place && [t('wins'), memo.wins],
        !!place && [t('streak'), memo.streak],
      ]}
      pad={<Keyboard view={view} t={t} onGuess={guess} onMouseGuess={focusField} />}
      result={!isPlaying && <Ending screen={screen} />}
      status={status}
      tools={
        screen.controls.hint && (
          <Tool icon={HINT} disabled={!isPlaying} onClick={hint}>
            {t('hint')}
          </Tool>
        )
      }
      settings={(closeButton, close) => (
        <TwoPlayers screen={screen} closeButton={closeButton} onStart={close} />
      )}
      settingsIcon={PEOPLE}
      onKey={onKey}
    >
      <div className="gm-scene">
        <svg
          className="gm-drawing"
          viewBox="0 0 200 180"
          role="img"
          aria-label={t('drawing', { misses: view.misses, maxMisses: view.maxMisses })}
        >
          <Drawing spent={view.misses / view.maxMisses} status={view.status} />
        </svg>
        {view.clue ? (
          <p className="gm:font-semibold">{t('clue', { clue: view.clue })}</p>
        ) : (
          <p className="gm:text-sm gm:text-muted">{describeHangmanIntro(match.setup, t)}</p>
        )}
      </div>
      <div className="gm-secret">
        {isPlaying && <LetterField label={t('enterGuess')} fieldRef={fieldRef} onGuess={guess} />}
        <Word view={view} t={t} />
      </div>
    </Frame>
  );
}

function describe({ view, match, t }: HangmanScreen): string {
  if (view.secret !== undefined)
    return t(view.status === 'won' ? 'won' : 'lost', { word: view.secret });
  const event = match.history.at(-1)?.events[0];
  return event ? describeHangmanEvent(event, t) : t('welcome');
}
