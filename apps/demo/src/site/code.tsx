import type { ReactElement, ReactNode } from 'react';
import { CopyButton } from './copy-button.js';

const MOST_LINES = 100;
const TOKEN =
  /((?<!:)\/\/.*|'(?:\\.|[^'\\\n])*'|"[^"\n]*"|<\/?[A-Za-z][\w.-]*|\b(?:as|const|export|from|function|if|import|return|type|while)(?= ))/;
const COLORS: Record<string, string> = {
  '/': 'text-muted',
  "'": 'text-good',
  '"': 'text-good',
  '<': 'text-bad',
};

function highlight(code: string): ReactNode[] {
  // Splitting on a group leaves the tokens at the odd places.
  return code.split(TOKEN).map((part, index) =>
    index % 2 ? (
      <span key={index} className={COLORS[part.charAt(0)] ?? 'text-accent'}>
        {part}
      </span>
    ) : (
      part
    ),
  );
}

interface CodeProps {
  title: string;
  /** Stands in for the title. */
  header?: ReactNode;
  /** Words to show in the code's place. */
  veil?: string;
  children: string;
}

/** A listing, with a button that copies the whole of it. */
export function Code({ title, header, veil, children }: CodeProps): ReactElement {
  const lines = children.trimEnd().split('\n');
  const unseen = lines.length - MOST_LINES;
  const shown = lines.slice(0, MOST_LINES);
  if (unseen > 0) shown.push(`// The copy has ${unseen} more lines.`);
  return (
    <div className="min-w-0 rounded-xl border border-rule bg-wash">
      <div className="flex flex-wrap items-center justify-between border-b border-rule ps-3 sm:ps-4">
        {header ?? <p className="kicker">{title}</p>}
        <CopyButton text={children} className="border-0 text-accent">
          Copy code
        </CopyButton>
      </div>
      <pre
        role="region"
        aria-label={title}
        tabIndex={0}
        className="overflow-auto p-3 max-lg:max-h-120 text-xs/relaxed sm:p-4 sm:text-[0.8125rem]/relaxed"
      >
        <code>{veil || highlight(shown.join('\n'))}</code>
      </pre>
    </div>
  );
}
