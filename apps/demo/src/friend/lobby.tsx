import { useState, type ReactElement } from 'react';
import { GAMES, type GameId } from '../site/catalog.js';
import { Code } from '../site/code.js';
import { Glyph } from '../site/glyph.js';
import { Heading } from '../site/page.js';
import { writeLink } from './link.js';
import { NoServer } from './no-server.js';
import { makeRoom } from './server.js';

const CHOICES: [game: GameId, tint: string, how: string][] = [
  ['robot-race', 'bg-[#ffb38a]', 'A robot each. First home wins.'],
  ['hangman', 'bg-[#8fdcb4]', 'One sets the word, one guesses. Then swap.'],
  ['flood-it', 'bg-[#fbd948]', 'You play, and friends watch.'],
  ['snow-quest', 'bg-[#a9c9ff]', 'You play, and friends watch.'],
];

const ERRORS: Record<string, string> = {
  full: 'The server has all the rooms that it can hold. Try again later.',
  'too-fast': 'That is a lot of rooms. Try again in a minute.',
};
const FAILED = 'The room could not be made. Check your connection, and try again.';
const BROKEN_LINK = 'That link is not whole. Ask for it again, or make a room.';

const SAMPLE = `import { connectSession } from '@games/core/remote';
import type { RobotRaceSession } from '@games/core/robot-race';
import { RobotRace } from '@games/react/robot-race';

const session = connectSession<RobotRaceSession>(
  () => new WebSocket('/race'),
);

export const Race = () => <RobotRace session={session} />;
`;

/** Makes a room for the game that is chosen, and goes to it. */
export function Lobby(props: { isServed: boolean; isLinkBroken: boolean }): ReactElement {
  const [isBusy, setIsBusy] = useState(false);
  const [error, setError] = useState(props.isLinkBroken ? BROKEN_LINK : '');

  async function choose(game: GameId): Promise<void> {
    if (isBusy) return;
    setIsBusy(true);
    setError('');
    const { id, error = '' } = await makeRoom(game);
    setIsBusy(false);
    if (id) location.assign(writeLink({ game, id, isWatching: false }));
    else setError(ERRORS[error] ?? FAILED);
  }

  return (
    <>
      <Heading kicker="Two browsers, one game" title="Play a friend">
        Choose a game to make a room, then send the link. Nobody signs up, and a reload or a lost
        signal keeps your seat.
      </Heading>
      {props.isServed ? (
        <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 sm:gap-6" aria-busy={isBusy}>
          {CHOICES.map(([game, tint, how]) => (
            <li key={game} className="grid grid-cols-1">
              <button
                type="button"
                className="group flex items-center gap-4 overflow-hidden rounded-xl border border-rule bg-card pe-3 text-start hover:border-edge"
                onClick={() => void choose(game)}
              >
                <span
                  className={`grid place-items-center self-stretch p-4 text-[#1a1e27] sm:p-7 ${tint}`}
                >
                  <Glyph id={game} className="size-10 sm:size-14" />
                </span>
                <span className="py-2">
                  <span className="headline block text-xl group-hover:underline sm:text-2xl">
                    {GAMES[game].title}
                  </span>{' '}
                  <span className="block text-sm text-muted">{how}</span>
                </span>
              </button>
            </li>
          ))}
        </ul>
      ) : (
        <NoServer />
      )}
      <p role="status" className="min-h-10 pt-3 text-sm font-medium text-bad">
        {error}
      </p>
      <section className="grid grid-cols-1 gap-x-10 gap-y-4 border-t border-ink pt-8 sm:grid-cols-2">
        <div>
          <h2 className="headline mb-2 text-2xl">Run your own</h2>
          <p className="max-w-md text-muted">
            The server holds the secret, rolls the dice and counts the time. The browser gets only
            what its seat may see, and any card can draw it. A room is deleted a day after its last
            move.
          </p>
        </div>
        <Code title="A card in a room">{SAMPLE}</Code>
      </section>
    </>
  );
}
