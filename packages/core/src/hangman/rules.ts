import type { Game, Outcome } from '../engine/game.js';
import { graphemes, keyOf, keyOfGuess, type Spelling } from './letters.js';
import { seats } from './seats.js';
import { checkSetup, setup } from './setup.js';
import type {
  HangmanEvent,
  HangmanOptions,
  HangmanSetup,
  HangmanTile,
  HangmanView,
} from './types.js';

/** Only a session refuses with `no-key`. */
type Refusal = 'already-guessed' | 'not-a-letter' | 'no-key';

interface State {
  readonly setup: HangmanSetup;
  readonly spelling: Spelling;
  /** Each character of the secret, and the key that finds it if it is a letter. */
  readonly secret: readonly { text: string; key: string | undefined }[];
  readonly guessed: readonly string[];
  readonly missesLeft: number;
}

function countOf(letter: string, { secret }: State): number {
  return secret.filter(({ key }) => key === letter).length;
}

/** The first letter still to find, unless the game has ended. */
function hint({ secret, guessed, missesLeft }: State): string | undefined {
  return missesLeft ? secret.find(({ key }) => key && !guessed.includes(key))?.key : undefined;
}

function statusOf(state: State): HangmanView['status'] {
  if (!state.missesLeft) return 'lost';
  return hint(state) ? 'playing' : 'won';
}

function play(state: State, guess: string): Outcome<State, HangmanEvent, Refusal> {
  if (statusOf(state) !== 'playing') return { ok: false, reason: 'game-over' };
  const letter = keyOfGuess(guess, state.spelling);
  if (!letter) return { ok: false, reason: 'not-a-letter' };
  if (state.guessed.includes(letter)) return { ok: false, reason: 'already-guessed' };

  const count = countOf(letter, state);
  const missesLeft = state.missesLeft - (count ? 0 : 1);
  return {
    ok: true,
    state: { ...state, guessed: [...state.guessed, letter], missesLeft },
    events: [{ type: count ? 'hit' : 'miss', letter, count, missesLeft }],
  };
}

function start(setup: HangmanSetup): State {
  // The saved keys say which letters are distinct, so a better alphabet never alters a saved game.
  const spelling = { ...setup, own: new Set(setup.keys) };
  const secret = graphemes(setup.word).map((text) => ({ text, key: keyOf(text, spelling) }));
  let state: State = { setup, spelling, secret, guessed: [], missesLeft: setup.maxMisses };
  for (const letter of setup.guessed) {
    const outcome = play(state, letter);
    if (outcome.ok) state = outcome.state;
    else if (outcome.reason === 'game-over') break;
  }
  return state;
}

function view(state: State): HangmanView {
  const { guessed, missesLeft } = state;
  const { word, clue, keys, maxMisses, locale } = state.setup;
  const status = statusOf(state);
  const tiles = state.secret.map(({ text, key }): HangmanTile => {
    if (!key) return { kind: 'given', text };
    if (guessed.includes(key)) return { kind: 'found', text };
    return status === 'lost' ? { kind: 'missed', text } : { kind: 'hidden', text: '' };
  });
  return {
    status,
    disguised: tiles.map(({ kind, text }) => (text && kind !== 'missed' ? text : '?')).join(''),
    tiles,
    guesses: guessed.length,
    misses: maxMisses - missesLeft,
    missesLeft,
    maxMisses,
    letters: keys.map((letter) => ({
      letter,
      state: guessed.includes(letter) ? (countOf(letter, state) ? 'hit' : 'miss') : 'unused',
    })),
    locale,
    ...(clue && { clue }),
    ...(status !== 'playing' && { secret: word }),
  };
}

function moves(state: State): string[] {
  if (statusOf(state) !== 'playing') return [];
  return state.setup.keys.filter((key) => !state.guessed.includes(key));
}

function progress({ tiles }: HangmanView): number {
  const letters = tiles.filter(({ kind }) => kind !== 'given');
  return letters.filter(({ kind }) => kind === 'found').length / letters.length;
}

/** Hangman, with any words in any alphabet. A move is one letter. */
export const hangman: Game<
  HangmanOptions,
  HangmanSetup,
  State,
  string,
  HangmanView,
  HangmanEvent,
  Refusal
> = {
  id: 'hangman',
  setup,
  checkSetup,
  start,
  play,
  view,
  moves,
  hint,
  seats,
  scoring: { progress },
};
