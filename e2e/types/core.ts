// Compiled against the built packages, and never run.
import {
  createMatch,
  floodIt,
  hangman,
  loadMatch,
  robotRace,
  snowQuest,
  type FloodItEvent,
  type FloodItView,
  type GameError,
  type HangmanView,
  type Match,
  type SnowQuestAction,
} from '@games/core';
import { floodIt as fromSubpath } from '@games/core/flood-it';
import { parseWordList } from '@games/core/word-list';
import { expectTypeOf } from 'expect-type';

const flood = createMatch(floodIt, { size: 6, seed: undefined });

// A match takes only its own game's moves.
expectTypeOf(flood.play).parameter(0).toEqualTypeOf<number>();
expectTypeOf(createMatch(hangman).play).parameter(0).toEqualTypeOf<string>();
expectTypeOf(createMatch(snowQuest).play).parameter(0).toEqualTypeOf<SnowQuestAction>();
expectTypeOf(createMatch(robotRace).play)
  .parameter(0)
  .toEqualTypeOf<'roll' | 'up' | 'right' | 'diagonal'>();
// @ts-expect-error A letter is not a colour.
flood.play('a');
// @ts-expect-error Going needs a direction.
createMatch(snowQuest).play({ verb: 'go' });

// And only its own game's options.
// @ts-expect-error `word` is Hangman's.
createMatch(floodIt, { word: 'snow' });
// @ts-expect-error There is no such difficulty.
createMatch(floodIt, { difficulty: 'impossible' });
createMatch(hangman, { words: parseWordList('snow,It falls').entries });

// Views, hints, events and refusals are inferred.
expectTypeOf(flood.view).toEqualTypeOf<FloodItView>();
expectTypeOf(flood.hint()).toEqualTypeOf<number | undefined>();
expectTypeOf(loadMatch(hangman, '').view).toEqualTypeOf<HangmanView>();
expectTypeOf(createMatch(robotRace).view.status).toEqualTypeOf<'playing' | 'over'>();
const result = flood.play(1);
if (result.ok) {
  expectTypeOf(result.events).toEqualTypeOf<FloodItEvent[]>();
} else {
  expectTypeOf(result.reason).toEqualTypeOf<
    'same-color' | 'unknown-color' | 'game-over' | 'too-long'
  >();
}
for (const event of createMatch(robotRace).history.flatMap(({ events }) => events)) {
  if (event.type === 'over') expectTypeOf(event.firstHome).toEqualTypeOf<0 | 1>();
}
// @ts-expect-error A view is read-only.
flood.view.movesUsed = 0;

expectTypeOf(createMatch(fromSubpath)).toEqualTypeOf<Match<typeof floodIt>>();
expectTypeOf<GameError['code']>().toEqualTypeOf<'invalid-option' | 'invalid-save' | 'too-large'>();
