import type { State } from '../rules/state.js';
import type { Turn } from '../rules/turn.js';
import type { World } from '../story/world.js';
import type {
  AdventureAction,
  AdventureCommonEvent,
  AdventureCommonMove,
  AdventureEvent,
  AdventureRefusal,
} from '../types.js';

export type Verb = AdventureCommonMove['verb'];
export type MoveFor<Name extends Verb> = AdventureCommonMove & { verb: Name };
export type EventFor<Type extends AdventureCommonEvent['type']> = AdventureCommonEvent & {
  type: Type;
};

export const isMove = <Name extends Verb>(
  action: AdventureAction,
  verb: Name,
): action is MoveFor<Name> => action.verb === verb;

export const isEvent = <Type extends AdventureCommonEvent['type']>(
  event: AdventureEvent | undefined,
  type: Type,
): event is EventFor<Type> => event?.type === type;

/** Why an action cannot be done: a code for a program, and the same in the story's voice. */
export interface Refusal {
  readonly reason: AdventureRefusal;
  readonly excuse: string;
}

export const refusal = (reason: AdventureRefusal, excuse = ''): Refusal => ({ reason, excuse });

/** The prose for some kinds of event, given the state after the move and all of the move's events. */
export type Tellings = {
  readonly [Type in AdventureCommonEvent['type']]?: (
    event: EventFor<Type>,
    state: State,
    all: readonly AdventureEvent[],
  ) => string | undefined;
};

/** All that there is to one verb of the game. */
export interface Rule<Move = AdventureAction> {
  /** The fields of its action besides `verb`, and what each may hold. */
  fields?(world: World): Readonly<Record<string, readonly unknown[]>>;
  /** There is time for it in a fight. */
  readonly inFight?: true;
  check?(state: State, action: Move): Refusal | false;
  /** Carries out an action that has passed its check. */
  perform(turn: Turn, action: Move): void;
  /** Tells the events that are this verb's own. */
  readonly tell?: Tellings;
  /** What a player would type for it, where the verb alone is not enough. */
  command?(action: Move, world: World): string;
}
