import { memo, useEffect, useRef, useState, type ReactElement } from 'react';
import { Button, Icon } from '../kit/button.js';
import { prefersStillness } from '../kit/motion.js';
import type { Entry } from './book.js';
import { AsciiMap } from './ascii-map.js';
import { ENGLISH } from './english.js';
import type { Translate } from './screen.js';

const DOWN = 'M8 10l4 4 4-4';

/** A short line with no stop, over one line of prose: the name of a place or of an ending. */
const TITLED = /^(.{1,40}[a-z])\n(.+[.!?"])$/;

function Paragraph({ text }: { text: string }): ReactElement {
  const [, title, prose = text] = TITLED.exec(text) ?? [];
  return (
    <p>
      {title && <b className="gm:block gm:font-bold">{title} </b>}
      {prose}
    </p>
  );
}

const Exchange = memo(function Exchange({ entry }: { entry: Entry }): ReactElement {
  const { command, note, text, map, mapDescription = '' } = entry;
  return (
    <div>
      {command && (
        <p className="gm:font-semibold gm:text-accent" {...ENGLISH}>
          <span aria-hidden>› </span>
          {command}
        </p>
      )}
      {map && <AsciiMap map={map} description={mapDescription} />}
      {text && (
        <div {...ENGLISH}>
          {text.split('\n\n').map((paragraph, index) => (
            <Paragraph key={index} text={paragraph} />
          ))}
        </div>
      )}
      {note && <p className="gm:italic">{note}</p>}
    </div>
  );
});

/** The story so far. The status line announces each reply, so this stays quiet. */
export function Transcript(props: { entries: readonly Entry[]; t: Translate }): ReactElement {
  const { entries, t } = props;
  const logRef = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);
  const newest = entries.at(-1)?.id;

  useEffect(() => {
    const log = logRef.current as HTMLDivElement;
    // With no layout, as in a host's unit tests, there is nothing to scroll.
    if (typeof ResizeObserver !== 'function') return;
    // It reports once at the start, and again when a hidden game is shown or the window shrinks.
    const observer = new ResizeObserver(() => {
      // A long reply is read from its start. `scrollIntoView` would move the host's page as well.
      log.scrollTop = (log.lastElementChild as HTMLElement).offsetTop;
      setHasMore(hasUnread(log));
    });
    observer.observe(log);
    return () => {
      observer.disconnect();
    };
  }, [newest]);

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
    <div className="gm-page">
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
          <Exchange key={entry.id} entry={entry} />
        ))}
      </div>
      {hasMore && (
        <div className="gm-more">
          <Button onClick={readOn}>
            {t('more')}
            <Icon path={DOWN} />
          </Button>
        </div>
      )}
    </div>
  );
}

/** Whether words, and not just the last margin, lie below the fold. */
function hasUnread(log: HTMLElement): boolean {
  return log.scrollHeight - log.scrollTop - log.clientHeight > 10;
}
