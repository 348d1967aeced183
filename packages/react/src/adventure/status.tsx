'use client';

import type { AdventureEntry, AdventureMood } from '@games/core/adventure';
import { definePart } from '../kit/parts/part.js';
import { StatusLine } from '../kit/parts/status.js';
import { toSpeech } from '../kit/unseen.js';
import { useAdventure, type AdventureRoot } from './context.js';
import { ENGLISH } from './english.js';

/** Shows how things stand. Screen readers announce the newest reply, and nothing else. */
export const Status = definePart(function Status({ hostChildren, ...host }) {
  const { state, story, said, saidSerial, t } = useAdventure();
  const entry = state.game.transcript.at(-1) as AdventureEntry;
  const note = entry.outcome ? t(entry.outcome) : entry.note;

  const reply = toSpeech([entry.mapDescription ?? '', ...entry.text.split('\n')]);
  const condition = conditionOf(state);
  // With no hazard, there is nothing to say of the open air or of a roof.
  const isIdle = !story.hazard && (condition === 'exploring' || condition === 'shelter');

  return (
    <StatusLine
      announceKey={said ? saidSerial : `${entry.id} ${note}`}
      hostChildren={
        <>
          {!said && (
            <p className="gm-condition" data-condition={condition} {...(isIdle && ENGLISH)}>
              {isIdle ? story.aim : t(condition)}
            </p>
          )}
          {hostChildren}
        </>
      }
      spoken={
        <>
          <span {...ENGLISH}>{reply}</span>
          {note && <span>{`\u00a0${note}`}</span>}
        </>
      }
      {...host}
    />
  );
});

/** The most pressing thing about the player's condition, as a key of the wording table. */
function conditionOf({
  view,
  last,
}: AdventureRoot['state']): AdventureMood | 'blizzard' | 'windRising' | 'frostbiteNext' {
  if (view.mood === 'freezing' && view.cold >= view.maxCold) return 'frostbiteNext';
  if (view.mood !== 'exploring') return view.mood;
  if (view.blizzard) return 'blizzard';
  const events = 'events' in last ? last.events : [];
  const isRising = events.some((event) => 'weather' in event && event.weather === 'rising');
  return isRising ? 'windRising' : 'exploring';
}
