'use client';

import type { AdventureEntry } from '@games/core/adventure';
import { memo, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Button, Icon } from '../kit/button.js';
import { prefersStillness } from '../kit/motion.js';
import { definePart, Part } from '../kit/parts/part.js';
import { AsciiMap } from './ascii-map.js';
import { useCommandLine } from './command-line.js';
import { useAdventure } from './context.js';
import { ENGLISH, VERBATIM } from './english.js';
import { offsetOf, useOpening } from './opening.js';
import { SaveTranscript } from './save-transcript.js';

const DOWN = 'M8 10l4 4 4-4';

/** A short line with no stop, over one line of prose: the name of a place or of an ending. */
const TITLED = /^(.{1,40}[a-z])\n(.+[.!?"])$/;

function Paragraph({ text }: { text: string }): ReactElement {
  const [, title, prose = text] = TITLED.exec(text) ?? [];
  return (
    <p>
      {title && <b className="gm:block gm:font-bold">{`${title} `}</b>}
      {prose}
    </p>
  );
}

const Exchange = memo(function Exchange(props: {
  entry: AdventureEntry;
  note: string | undefined;
  children?: ReactNode;
}): ReactElement {
  const { command, text, map, mapDescription = '' } = props.entry;
  return (
    <div>
      {command && (
        <p className="gm:font-semibold gm:text-accent" {...VERBATIM}>
          <span aria-hidden>› </span>
          {command}
        </p>
      )}
      {map && <AsciiMap map={map} description={mapDescription} />}
      {text && (
        // New words get new elements, since a page translator may have replaced the old text.
        <div key={text} {...ENGLISH}>
          {text.split('\n\n').map((paragraph, index) => (
            <Paragraph key={index} text={paragraph} />
          ))}
        </div>
      )}
      {props.note && <p className="gm:italic">{props.note}</p>}
      {props.children}
    </div>
  );
});

/** The story so far. `Status` announces each reply, so this stays quiet. */
export const Transcript = definePart(function Transcript(host) {
  const { state, t } = useAdventure();
  const { pageRef } = useCommandLine();
  const entries = state.game.transcript;
  const opening = useOpening(state);
  const logRef = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);
  const newest = entries.at(-1)?.id;

  useEffect(() => {
    const log = logRef.current as HTMLDivElement;
    // With no layout, as in a host's unit tests, there is nothing to scroll.
    if (typeof ResizeObserver !== 'function') return;
    // It reports once at the start, and again when a hidden game is shown or the window shrinks.
    const observer = new ResizeObserver(() => {
      // `scrollIntoView` would move the host's page as well.
      log.scrollTop = offsetOf(opening, log);
      setHasMore(hasUnread(log));
    });
    observer.observe(log);
    return () => {
      observer.disconnect();
    };
  }, [newest, opening]);

  function readOn(): void {
    const log = logRef.current as HTMLDivElement;
    // The button may be about to go, and the focus must not fall to the prompt.
    log.focus({ preventScroll: true });
    log.scrollBy({
      top: log.clientHeight * 0.75,
      behavior: prefersStillness() ? 'auto' : 'smooth',
    });
  }

  return (
    <Part name="transcript" {...host}>
      <div className="gm-page" ref={pageRef}>
        <div
          ref={logRef}
          className="gm-book"
          role="log"
          aria-live="off"
          aria-label={t('story')}
          tabIndex={0}
          onScroll={(event) => {
            setHasMore(hasUnread(event.currentTarget));
          }}
        >
          {entries.map((entry) => (
            <Exchange
              key={entry.id}
              entry={entry}
              note={entry.outcome ? t(entry.outcome) : entry.note}
            >
              {state.view.ending && entry.id === newest && (
                <div className="gm-links gm-row">
                  <SaveTranscript />
                </div>
              )}
            </Exchange>
          ))}
        </div>
        {hasMore && (
          <div className="gm-unread">
            <Button onClick={readOn}>
              <span>{t('more')}</span>
              <Icon path={DOWN} />
            </Button>
          </div>
        )}
      </div>
    </Part>
  );
});

/** Whether words, and not just the last margin, lie below the fold. */
function hasUnread(log: HTMLElement): boolean {
  return log.scrollHeight - log.scrollTop - log.clientHeight > 10;
}
