// Compiled against the built packages' CommonJS types, and never run.
import type { floodIt, MoveOf } from '@games/core';
import type { parseWordList } from '@games/core/word-list';
import type { HangmanProps } from '@games/react';
import type { expectTypeOf as ExpectTypeOf } from 'expect-type';

declare const expectTypeOf: typeof ExpectTypeOf;

expectTypeOf<MoveOf<typeof floodIt>>().toEqualTypeOf<number>();
expectTypeOf<HangmanProps['word']>().toEqualTypeOf<string | undefined>();
expectTypeOf<ReturnType<typeof parseWordList>>().toHaveProperty('skipped');
