import type { StoryProblem } from '@games/core/adventure';
import { createContext, useContext } from 'react';
import type { Fields, Path } from './json.js';

/** What the forms share. */
export interface Editing {
  story: Fields;
  problems: readonly StoryProblem[];
  /** Sets each value at its path, as one change. `undefined` removes what is there. */
  change: (...edits: (readonly [Path, unknown])[]) => void;
  /** The path that was last gone to, as `checkStory` writes it. The entries on the way to it are open. */
  opened: string;
  open: (path: string) => void;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export const useEditing = (): Editing => useContext(EditingContext) as Editing;

/** Whether a path is another, or lies within it. */
export const isWithin = (path: string, outer: string): boolean =>
  path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);
