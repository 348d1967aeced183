'use client';

import {
  adventureLabels,
  createAdventure,
  createAdventureSession,
  readStory,
} from '@games/core/adventure';
import { forwardRef, useMemo, type ReactNode } from 'react';
import { attempt } from '../kit/root/attempt.js';
import type { AdventureProps } from './context.js';
import { specOf, StoryRoot, type StorySpec } from './story-root.js';

function specFor(input: unknown): StorySpec {
  const story = readStory(input);
  const { title, aim, hazard, labels } = story;
  return specOf(story, {
    game: createAdventure(story),
    labels: {
      ...adventureLabels,
      title,
      cold: hazard?.name ?? '',
      rules: `${aim} ${adventureLabels.rules}`,
      ...labels,
    },
    createSession: (settings) => createAdventureSession(story, settings as object),
  });
}

/** A root shows what its check of the props throws. */
function specThatFails(error: Error): StorySpec {
  const fail = (): never => {
    throw error;
  };
  return {
    game: { id: 'adventure' } as StorySpec['game'],
    labels: { ...adventureLabels, title: 'Adventure' },
    createSession: fail,
    optionNames: ['difficulty' as never],
    propNames: ['story', 'volume'],
    checkProps: fail,
  };
}

/** Runs an adventure for the parts inside it. It takes the card's props. */
export const Root = forwardRef<HTMLDivElement, AdventureProps & { children?: ReactNode }>(
  function Root(props, ref) {
    const { story } = props;
    // A story that is written inline is a new object at each render, but the same text.
    // A frozen one may have been checked already.
    const text = useMemo(
      () => (!Object.isFrozen(story) && attempt(() => JSON.stringify(story)).value) || story,
      [story],
    );
    const spec = useMemo(() => {
      const { value, error } = attempt(() => specFor(text));
      return value ?? specThatFails(error as Error);
    }, [text]);
    return <StoryRoot spec={spec} props={props} hostRef={ref} />;
  },
);
