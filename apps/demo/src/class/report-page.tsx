'use client';

import type { ContestError } from '@games/core/remote';
import { useState, type ReactElement } from 'react';
import { Heading, Page } from '../site/page.js';
import { pathTo } from '../site/path.js';
import { useHash } from '../site/use-hash.js';
import { forgetClass } from './kept.js';
import { readLink, type ClassLink } from './link.js';
import { Report } from './report.js';
import { useReport } from './use-report.js';

const NOT_WHOLE = 'This link is not whole. Open the report from the link that you kept.';
const FINAL: Partial<Record<ContestError['reason'], string>> = {
  'no-contest': 'There is no such class. It was deleted or has expired, or the link is not whole.',
  'not-owner': NOT_WHOLE,
};

/** The teacher's private page for a class. */
export function ReportPage(): ReactElement {
  const hash = useHash();
  const link = readLink(hash ?? '');
  const isWhole = link.id && link.key;
  return (
    <Page section="hangman">
      {hash !== undefined &&
        (isWhole ? <ClassPage key={hash} link={link} /> : <Message>{NOT_WHOLE}</Message>)}
    </Page>
  );
}

function Message({ children }: { children: string }): ReactElement {
  return (
    <Heading kicker="Hangman" title="Class report">
      <span role="status">{children}</span>{' '}
      <a href={pathTo('hangman')} className="link whitespace-nowrap">
        Go to your list
      </a>
    </Heading>
  );
}

function ClassPage({ link }: { link: ClassLink }): ReactElement {
  const [isDeleted, setIsDeleted] = useState(false);
  if (isDeleted) return <Message>The class is deleted, with every name and result.</Message>;

  function onDeleted(): void {
    forgetClass(link.id);
    setIsDeleted(true);
  }
  return <LiveClass link={link} onDeleted={onDeleted} />;
}

function LiveClass({ link, onDeleted }: { link: ClassLink; onDeleted: () => void }): ReactElement {
  const { report, fault, act } = useReport(link.id, link.key ?? '');
  const final = fault && FINAL[fault.reason];
  if (final) return <Message>{final}</Message>;
  if (!report)
    return <Message>{fault ? 'The server does not answer. Trying again…' : 'Loading…'}</Message>;
  return <Report link={link} report={report} isStale={!!fault} act={act} onDeleted={onDeleted} />;
}
