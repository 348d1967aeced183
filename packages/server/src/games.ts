import { createAdventureSession } from '@games/core/adventure';
import type { AnyGame } from '@games/core/engine';
import { createFloodItSession } from '@games/core/flood-it';
import { createHangmanSession, type HangmanRun } from '@games/core/hangman';
import type { HostedSessionSettings } from '@games/core/remote';
import { createRobotRaceSession } from '@games/core/robot-race';
import {
  createSession,
  type GameResult,
  type LocalSession,
  type SessionSettings,
  type SessionState,
  type Stats,
} from '@games/core/session';
import { createSnowQuestSession } from '@games/core/snow-quest';
import * as v from 'valibot';
import { count } from './check.js';
import type { HostedGame } from './types.js';

/** A command or an event, of any game. */
export interface Typed {
  readonly type: string;
  readonly [field: string]: unknown;
}

export type AnySession = LocalSession<AnyGame, unknown, Typed, Typed>;
type Settings = SessionSettings<AnyGame>;
type Options = Record<string, unknown>;

export interface ListResult extends GameResult {
  /** Over the aids of the last game alone. */
  aids?: Partial<Stats>;
}

/** How a contest plays a game's whole list, for one result. */
interface List {
  /** The option that holds it. */
  option: string;
  progress(state: SessionState): number;
  /** Defined once the whole list has been played. */
  result(state: SessionState): ListResult | undefined;
  /** Laid over `state.game` where only one entry of the list is played. */
  mask: object;
}

/** What the server knows of a game. */
export interface ServedGame {
  createSession(settings: never): object;
  /** The options and aids of a room. */
  room?: Pick<Settings, 'options' | 'allow'>;
  /** The options of a contest, under the host's. */
  contest?: Options;
  /** Options for the nth puzzle of a contest that never repeat. Such a game's saves must not hold its seed. */
  nth?(index: number): Options;
  list?: List;
  /** Limits on what a visitor may ask for. Without them, only the host makes contests of this game. */
  publicOptions?: v.GenericSchema;
}

export type Games = ReadonlyMap<string, ServedGame>;

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

const wordList: List = {
  option: 'words',
  progress({ game }) {
    const { results, listLength } = game as HangmanRun;
    return Math.min(1, results.length / listLength);
  },
  result({ game }) {
    const { isListEnded, results } = game as HangmanRun;
    if (!isListEnded) return undefined;
    return {
      won: results.every(({ won }) => won),
      score: sum(results.map(({ misses }) => misses)),
      aids: { hints: sum(results.map(({ hints }) => hints)) },
    };
  },
  mask: { place: undefined, isListEnded: false },
};

const absent = v.optional(v.undefined('Only the host may set this'));
const side = v.optional(count(2, 30));
// Between friends, a hint would decide the game.
const allow = { hint: false };

const THE_FOUR: Record<string, ServedGame> = {
  'robot-race': {
    createSession: createRobotRaceSession,
    room: { options: { robots: [{ driver: 'player' }, { driver: 'player' }] }, allow },
    contest: { robots: [{ driver: 'player' }, { driver: 'perfect' }] },
  },
  hangman: {
    createSession: createHangmanSession,
    room: { allow },
    nth: (round) => ({ round }),
    list: wordList,
    publicOptions: v.looseObject({
      words: v.optional(v.pipe(v.array(v.unknown()), v.maxLength(500, 'Expected up to 500 words'))),
      seed: absent,
      round: absent,
      word: absent,
    }),
  },
  'flood-it': {
    createSession: createFloodItSession,
    publicOptions: v.looseObject({
      size: side,
      width: side,
      height: side,
      seed: absent,
      board: absent,
    }),
  },
  'snow-quest': { createSession: createSnowQuestSession },
};

function serve(game: HostedGame): ServedGame {
  if (typeof game === 'function') return { createSession: game };
  if ('story' in game)
    return { createSession: (settings) => createAdventureSession(game.story, settings) };
  const { scoring } = game;
  const result: Settings['result'] = (view) => ({
    won: view.status === 'won',
    score: scoring?.score?.(view),
  });
  return { createSession: (settings: Settings) => createSession(game, { ...settings, result }) };
}

/** The four games, and the host's own. */
export function gatherGames(own: Readonly<Record<string, HostedGame>> = {}): Games {
  const added = Object.entries(own).map(([name, game]) => [name, serve(game)] as const);
  return new Map([...Object.entries(THE_FOUR), ...added]);
}

export const sessionOf = (game: ServedGame, settings: Settings): AnySession =>
  game.createSession(settings as never) as AnySession;

/** The session of a room, or `undefined` if there is no such game. */
export function createRoomSession(
  name: string,
  settings: HostedSessionSettings,
  games = gatherGames(),
): AnySession | undefined {
  const game = games.get(name);
  const options = { ...game?.room?.options, ...settings.options };
  return game && sessionOf(game, { ...game.room, ...settings, options });
}
