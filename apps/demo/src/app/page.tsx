import { FloodIt } from '@games/react/flood-it';
import { Hangman } from '@games/react/hangman';
import { RobotRace } from '@games/react/robot-race';
import { SnowQuest } from '@games/react/snow-quest';
import type { ReactElement, ReactNode } from 'react';
import { WORDS } from '../games/hangman/words.js';
import { GAMES, type GameId } from '../site/catalog.js';
import { Embed } from '../site/embed.js';
import { Glyph } from '../site/glyph.js';
import { Page } from '../site/page.js';
import { pathTo } from '../site/path.js';

const WAYS = [
  {
    path: 'today',
    title: 'A puzzle a day',
    text: 'One prop gives every reader the same game, with a streak and a calendar.',
  },
  {
    path: 'friend',
    title: 'Play a friend',
    text: 'Send a link, and race or trade words from two devices.',
  },
  {
    path: 'layouts',
    title: 'Any layout',
    text: 'One game three ways: the card, a newspaper’s page and a bare board.',
  },
  {
    path: 'hangman',
    title: 'Any web page',
    text: 'Turn a word list into a tag for WordPress, in the language of the class.',
  },
];

const VIRTUES = {
  'A good guest':
    'One stylesheet that neither leaks nor yields. No fonts, images or requests. It renders on the server and takes no keys that are not its own.',
  'For everyone':
    'Every game plays by mouse, touch, keyboard and screen reader, from 280 pixels up, in light, dark and forced colours.',
  'Yours to change':
    'A few CSS variables set the look, and one table the words. A seed deals the same game everywhere, and one prop saves it.',
  'Headless inside':
    'The rules need no React and no DOM. Draw your own view, write a bot, or check a result on your server.',
};

function Blurb({ id }: { id: GameId }): ReactElement {
  const { title, kind, blurb } = GAMES[id];
  return (
    <div className="grid content-start gap-3">
      <div className="flex items-center gap-4">
        <Glyph id={id} />
        <div>
          <p className="kicker mb-0.5">{kind}</p>
          <h2 className="headline text-3xl">{title}</h2>
        </div>
      </div>
      <p className="text-pretty text-muted">{blurb}</p>
      <p className="flex flex-wrap gap-x-6 text-sm *:py-1.5">
        <a href={pathTo(id)} className="link">
          Playground<span className="sr-only"> for {title}</span>
        </a>
        <a href={pathTo('today', id)} className="link">
          Today’s {title}
        </a>
        {id === 'snow-quest' && (
          <a href={pathTo('builder')} className="link">
            Write your own
          </a>
        )}
      </p>
    </div>
  );
}

function Feature({ id, children }: { id: GameId; children: ReactNode }): ReactElement {
  return (
    <section className="grid grid-cols-1 gap-x-12 gap-y-4 border-t border-ink py-10 lg:grid-cols-[18rem_minmax(0,1fr)]">
      <Blurb id={id} />
      {/* No higher than the screen, so that the board and its controls are in sight together. */}
      <div className="h-[clamp(20rem,100svh-1.5rem,38rem)]">{children}</div>
    </section>
  );
}

function Ways(): ReactElement {
  return (
    <ul className="grid grid-cols-2 gap-x-5 gap-y-6 border-t border-ink py-7 lg:grid-cols-4 lg:gap-x-10">
      {WAYS.map(({ path, title, text }) => (
        <li key={path}>
          <a href={pathTo(path)} className="group block">
            <span className="headline mb-1 block text-lg text-accent underline-offset-4 group-hover:underline sm:text-xl">
              {title}&nbsp;<span aria-hidden>→</span>
            </span>
            <span className="text-sm/relaxed text-muted">{text}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export default function Home(): ReactElement {
  return (
    <Page>
      <section className="grid grid-cols-1 gap-x-14 gap-y-4 py-7 lg:grid-cols-2 lg:py-9">
        <div className="flex flex-col gap-5">
          <h1 className="headline text-[2.5rem]/[1.05] sm:text-5xl/[1.05]">
            Four good games for any React page.
          </h1>
          <p className="text-lg text-pretty text-muted">
            A colour puzzle, a word game, a dice race and a text adventure. Each is one component,
            with its rules, hints and saves inside. These are the real ones: play them.
          </p>
          <Embed />
          <p className="flex flex-wrap gap-3 max-sm:*:flex-1">
            <a href={pathTo('today')} className="button button-solid">
              Today’s games
            </a>
            <a href={pathTo('storybook')} className="button">
              The manual
            </a>
          </p>
          <div className="mt-auto border-t border-rule pt-5">
            <Blurb id="flood-it" />
          </div>
        </div>
        <div className="h-150 lg:h-[clamp(36rem,100svh-8.5rem,44rem)]">
          <FloodIt storageKey="games-demo:home:flood-it" fit />
        </div>
      </section>
      <Ways />
      <Feature id="hangman">
        <Hangman words={WORDS} drawing="snowman" storageKey="games-demo:home:hangman" fit />
      </Feature>
      <Feature id="robot-race">
        <RobotRace
          storageKey="games-demo:home:robot-race"
          fit
          robots={[
            { name: 'Bolt', driver: 'player' },
            { name: 'Sprocket', driver: 'perfect' },
          ]}
        />
      </Feature>
      <Feature id="snow-quest">
        <SnowQuest storageKey="games-demo:home:snow-quest" fit />
      </Feature>
      <section className="grid gap-x-10 gap-y-6 border-t-4 border-double border-ink pt-8 sm:grid-cols-2 lg:grid-cols-4">
        {Object.entries(VIRTUES).map(([name, text]) => (
          <div key={name}>
            <h2 className="headline mb-2 text-xl">{name}</h2>
            <p className="text-sm/relaxed text-muted">{text}</p>
          </div>
        ))}
      </section>
    </Page>
  );
}
