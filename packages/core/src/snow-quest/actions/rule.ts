import type { State } from '../rules/state.js';
import type { Turn } from '../rules/turn.js';
import type { SnowQuestAction, SnowQuestEvent, SnowQuestRefusal } from '../types.js';

export type ActionVerb = SnowQuestAction['verb'];

/** Why an action cannot be done: a code for a program, and the same in the story's voice. */
export interface Refusal {
  readonly reason: SnowQuestRefusal;
  readonly excuse: string;
}

export const refusal = (reason: SnowQuestRefusal, excuse = ''): Refusal => ({ reason, excuse });

/** The prose for some kinds of event, given the state after the move and all of the move's events. */
export type Tellings = {
  readonly [Type in SnowQuestEvent['type']]?: (
    event: SnowQuestEvent & { type: Type },
    state: State,
    all: readonly SnowQuestEvent[],
  ) => string | undefined;
};

/** All that there is to one verb of the game. */
export interface Rule<Verb extends ActionVerb = ActionVerb> {
  /** The fields of its action besides `verb`, and what each may hold. */
  readonly fields?: Readonly<Record<string, readonly unknown[]>>;
  /** There is time for it in a fight. */
  readonly inFight?: true;
  check?(state: State, action: SnowQuestAction & { verb: Verb }): Refusal | false;
  /** Carries out an action that has passed its check. */
  perform(turn: Turn, action: SnowQuestAction & { verb: Verb }): void;
  /** Tells the events that are this verb's own. */
  readonly tell?: Tellings;
  /** What a player would type for it, where the verb alone is not enough. */
  command?(action: SnowQuestAction & { verb: Verb }): string;
}
