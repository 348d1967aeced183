import type { ReactElement, ReactNode } from 'react';

/** Words for screen readers alone, which are read as one with the words around them. */
export function Unseen({ children }: { children: ReactNode }): ReactElement {
  // To Firefox, a box with a role or one that could scroll is a separate object. In a live region,
  // Orca would read that twice, and run it into the sentence before.
  return (
    <span className="gm:sr-only gm:overflow-clip gm:select-none" role="none">
      {children}
    </span>
  );
}

/** A voice pauses only at punctuation, so it runs such a line into the next. */
const LACKS_STOP = /[\p{L}\p{M}\d)]$/u;

/** Lines as one run of sentences. */
export function toSpeech(lines: readonly string[]): string {
  const sentences = lines
    .filter(Boolean)
    .map((line) => (LACKS_STOP.test(line) ? `${line}.` : line));
  return sentences.join(' ');
}

/** A full stop that is only heard, if the line lacks one. */
export function Stop({ after }: { after: string }): ReactElement | false {
  return LACKS_STOP.test(after) && <span className="gm-stop gm:sr-only" />;
}

/** Figures with dots between them. A screen reader would name each dot, so it gets commas. */
export function Dotted({ children }: { children: string }): ReactElement {
  return (
    <>
      <span aria-hidden>{children}</span>
      <Unseen>{`${children.replaceAll(' · ', ', ')}.`}</Unseen>
    </>
  );
}
