'use client';

import {
  commonLabels,
  historyLabels,
  type AnyGame,
  type Label,
  type OptionsOf,
  type SeedOptions,
} from '@games/core/engine';
import { createSession } from '@games/core/session';
import {
  forwardRef,
  type ForwardRefExoticComponent,
  type ReactNode,
  type RefAttributes,
} from 'react';
import { DefinedCard, endingLabels, type AnyDefinition } from './defined-card.js';
import type { GameDefinition } from './definition.js';
import type { GameProps } from './props.js';
import { createRoot } from './root/create-root.js';

/** The props of a component from `defineGame`: its options, and those of every game. */
export type DefinedGameProps<G extends AnyGame, Table> = OptionsOf<G> &
  SeedOptions &
  GameProps<
    G,
    Table & typeof commonLabels & typeof historyLabels & Record<'won' | 'lost' | 'over', string>
  >;

/** Makes a card for your own game, with the frame, theme, saving, daily play and every common prop. */
export function defineGame<
  G extends AnyGame,
  Table extends Record<keyof Table, Label> & { title: string; rules: string },
>(
  definition: GameDefinition<G, Table>,
): ForwardRefExoticComponent<DefinedGameProps<G, Table> & RefAttributes<HTMLDivElement>> {
  const own = definition as unknown as AnyDefinition;
  const { game, result, optionNames = [] } = own;
  const Root = createRoot({
    game,
    labels: { ...commonLabels, ...historyLabels, ...endingLabels, ...own.labels },
    optionNames,
    createSession: (settings) => createSession(game, { ...settings, result }),
  });

  const Game = forwardRef<HTMLDivElement>(function Game(props, ref): ReactNode {
    return (
      <Root {...props} ref={ref}>
        <DefinedCard definition={own} />
      </Root>
    );
  });
  Game.displayName = definition.labels.title;
  return Game as ForwardRefExoticComponent<
    DefinedGameProps<G, Table> & RefAttributes<HTMLDivElement>
  >;
}
