import type { Metadata } from 'next';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ReactElement, ReactNode } from 'react';
import { Bot } from '../../core/bot.js';
import '../../core/telegram.css';
import { Telegram } from '../../core/telegram.js';
import { Code } from '../../site/code.js';
import { Heading, Page } from '../../site/page.js';

export const metadata: Metadata = {
  title: 'The core',
  description:
    'The rules with none of the components: a bot on match.hint(), and a view of your own on useGame.',
};

interface ExampleProps {
  title: string;
  text: string;
  /** The example's own source, which is read at build time so that the listing is what runs. */
  file: string;
  children: ReactNode;
}

function Example({ title, text, file, children }: ExampleProps): ReactElement {
  return (
    <section className="mb-10 grid grid-cols-1 items-start gap-x-10 gap-y-5 border-t border-ink pt-6 lg:grid-cols-[27rem_minmax(0,1fr)]">
      <div className="grid gap-3">
        <h2 className="headline text-3xl">{title}</h2>
        <p className="text-muted">{text}</p>
        <div className="mt-2 grid gap-4 rounded-xl border border-rule bg-card p-5 text-center">
          {children}
        </div>
      </div>
      <Code title={file}>{readFileSync(join(process.cwd(), 'src/core', file), 'utf8')}</Code>
    </section>
  );
}

export default function Core(): ReactElement {
  return (
    <Page section="core">
      <Heading kicker="None of our components" title="The core">
        The rules are a package of their own, with no React, no DOM and no clock. Every game is a
        match that you can play, undo, save and ask for a hint.
      </Heading>
      <Example
        title="A bot"
        file="bot.tsx"
        text="It asks the match for a hint, and plays it. The same two calls finish any of the four games."
      >
        <Bot />
      </Example>
      <Example
        title="A view of your own"
        file="telegram.tsx"
        text="Hangman as a garbled telegram. The useGame hook holds the match, and you draw what it shows."
      >
        <Telegram />
      </Example>
    </Page>
  );
}
