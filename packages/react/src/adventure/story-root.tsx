import type { Story } from '@games/core/adventure';
import { rejectValue, type AnyGame } from '@games/core/engine';
import type { ReactElement, Ref } from 'react';
import { GameRoot } from '../kit/root/create-root.js';
import type { AnyProps, AnySpec } from '../kit/root/read-props.js';
import type { RootSpec } from '../kit/root/spec.js';
import { CommandLineProvider } from './command-line.js';
import { StoryContext, type AdventureLabels, type AdventureProps } from './context.js';

/** What a root needs to know about one story. */
export type StorySpec = AnySpec & { story?: Story };

type Given = Pick<
  RootSpec<AnyGame, AdventureLabels, AdventureProps>,
  'game' | 'labels' | 'createSession'
>;

export function specOf(story: Story, given: Given): StorySpec {
  return {
    ...given,
    story,
    partsId: 'adventure',
    optionNames: ['difficulty' as never],
    propNames: ['story', 'volume'],
    checkProps({ volume = 0 }) {
      const isInRange = typeof volume === 'number' && volume >= 0 && volume <= 1;
      if (!isInRange) rejectValue('volume', volume, 'a number from 0 to 1');
    },
    Provider: CommandLineProvider,
  };
}

export function StoryRoot(given: {
  spec: StorySpec;
  props: object;
  hostRef: Ref<HTMLDivElement>;
}): ReactElement {
  return (
    <StoryContext.Provider value={given.spec.story}>
      <GameRoot {...given} props={given.props as AnyProps} />
    </StoryContext.Provider>
  );
}
