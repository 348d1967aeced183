import type { Metadata } from 'next';
import type { ReactElement, ReactNode } from 'react';
import { Bot } from '../../core/bot.js';
import { Telegram } from '../../core/telegram.js';
import { Example } from '../../site/example.js';
import { Heading, Page } from '../../site/page.js';

export const metadata: Metadata = {
  title: 'The core',
  description:
    'The rules with none of the components: a bot on match.hint(), and a view of your own on useGame.',
};

/** The examples bring no styles for plain elements, which are left to the page around them. */
function Stage({ children }: { children: ReactNode }): ReactElement {
  return <div className="stage">{children}</div>;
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
        folder="core"
        isSmall
        files={['bot.tsx']}
        text="It asks the match for a hint, and plays it. The same two calls finish any of the four games."
      >
        <Stage>
          <Bot />
        </Stage>
      </Example>
      <Example
        title="A view of your own"
        folder="core"
        isSmall
        files={['telegram.tsx', 'telegram.css']}
        text="Hangman as a garbled telegram. The useGame hook holds the match, and you draw what it shows."
      >
        <Stage>
          <Telegram />
        </Stage>
      </Example>
    </Page>
  );
}
