import type { AdventureEvent } from '@games/core/adventure';
import { useState } from 'react';
import type { AdventureRoot } from './context.js';

const WARNINGS: readonly AdventureEvent['type'][] = ['shivering', 'freezing', 'frostbite', 'tell'];

/** Where the transcript opens a reply that is too long to show whole. */
type Opening = 'start' | 'warning' | 'ending';

/** A reply is read from its start, unless it goes on to something that must not be missed. */
export function useOpening({ game, last, view }: AdventureRoot['state']): Opening {
  const id = game.transcript.at(-1)?.id;
  const [reply, setReply] = useState({ id, serial: last.serial, isOfChange: true });
  if (reply.id !== id) {
    setReply({ id, serial: last.serial, isOfChange: last.serial !== reply.serial });
  }

  // A reply that changed nothing, such as the help, tells of no warning and no ending.
  if (!reply.isOfChange) return 'start';
  if (view.ending) return 'ending';
  const hasWarned = 'events' in last && last.events.some(({ type }) => WARNINGS.includes(type));
  return hasWarned ? 'warning' : 'start';
}

/** How far to scroll the log. A warning closes its reply, and the ending has the last title. */
export function offsetOf(opening: Opening, log: HTMLElement): number {
  if (opening === 'warning') return log.scrollHeight;
  const reply = log.lastElementChild as HTMLElement;
  const title = opening === 'ending' && [...reply.querySelectorAll<HTMLElement>('p > b')].at(-1);
  return title ? title.offsetTop - title.offsetHeight / 3 : reply.offsetTop;
}
