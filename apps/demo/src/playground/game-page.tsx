import type { Metadata } from 'next';
import type { ComponentType, ReactElement } from 'react';
import { GAMES, type GameId } from '../site/catalog.js';
import { pathTo } from '../site/path.js';
import type { PlaygroundFrame } from './playground.js';

interface GamePageProps {
  id: GameId;
  Playground: ComponentType<PlaygroundFrame>;
  /** Each rule, under its heading. */
  rules: Record<string, string>;
}

export function gameMetadata(id: GameId): Metadata {
  return { title: GAMES[id].title, description: GAMES[id].blurb };
}

/** A game's page: its playground and its rules. */
export function GamePage({ id, Playground, rules }: GamePageProps): ReactElement {
  const { title, kind, blurb } = GAMES[id];
  return (
    <Playground
      heading={
        <div className="mb-4">
          <p className="kicker mb-1">{kind}</p>
          <h1 className="headline mb-1.5 text-3xl">{title}</h1>
          <p className="text-sm text-pretty text-muted">
            {blurb}{' '}
            <a href={pathTo('today', id)} className="link whitespace-nowrap">
              Play today’s {title}
            </a>
          </p>
        </div>
      }
      rules={
        <section className="mt-12 border-t border-ink pt-6">
          <h2 className="headline mb-5 text-3xl">The rules</h2>
          <div className="grid gap-x-10 gap-y-6 sm:grid-cols-2 lg:grid-cols-4">
            {Object.entries(rules).map(([name, text]) => (
              <div key={name}>
                <h3 className="kicker mb-2">{name}</h3>
                <p className="font-serif text-[1.0625rem]/relaxed">{text}</p>
              </div>
            ))}
          </div>
        </section>
      }
    />
  );
}
