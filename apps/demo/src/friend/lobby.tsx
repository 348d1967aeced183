import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { GameId } from '../site/catalog.js';
import { Code } from '../site/code.js';
import { Glyph } from '../site/glyph.js';
import { Heading } from '../site/page.js';
import { recall, remember } from '../site/storage.js';
import { writeLink, type FriendLink } from './link.js';
import { NoServer } from './no-server.js';
import { makeRace, makeRoom, NAME_KEY } from './server.js';

interface Section {
  title: string;
  kind: FriendLink['kind'];
  choices: [game: GameId, name: string, how: string][];
}

const SECTIONS: Section[] = [
  {
    title: 'Race, for 2 to 30',
    kind: 'race',
    choices: [
      ['flood-it', 'Flood-It race', 'One board for all. Fewest moves wins.'],
      ['hangman', 'Hangman race', 'One word for all. Fewest misses wins.'],
    ],
  },
  {
    title: 'Take turns, for two',
    kind: 'room',
    choices: [
      ['robot-race', 'Robot Race', 'A robot each. First home wins.'],
      ['hangman', 'Hangman', 'One sets the word, one guesses. Then swap.'],
    ],
  },
  {
    title: 'Play to an audience',
    kind: 'room',
    choices: [
      ['flood-it', 'Flood-It', 'You play, and friends watch.'],
      ['snow-quest', 'SnowQuest', 'You play, and friends watch.'],
    ],
  },
];

const TINTS: Record<GameId, string> = {
  'robot-race': 'bg-[#ffb38a]',
  hangman: 'bg-[#8fdcb4]',
  'flood-it': 'bg-[#fbd948]',
  'snow-quest': 'bg-[#a9c9ff]',
};

const ERRORS: Record<string, string> = {
  full: 'The server has all the games that it can hold. Try again later.',
  'too-fast': 'That is a lot of games. Try again in a minute.',
  name: 'A name needs 1 to 24 characters.',
};
const FAILED = 'The game could not be made. Check your connection, and try again.';
const BROKEN_LINK = 'That link is not whole. Ask for it again, or choose a game.';

const SAMPLE = `import { connectSession } from '@games/core/remote';
import type { RobotRaceSession } from '@games/core/robot-race';
import { RobotRace } from '@games/react/robot-race';

const session = connectSession<RobotRaceSession>(
  () => new WebSocket('/race'),
);

export const Race = () => <RobotRace session={session} />;
`;

/** Makes a room or a race of the game that is chosen, and goes to it. */
export function Lobby(props: { isServed: boolean; isLinkBroken: boolean }): ReactElement {
  const [isBusy, setIsBusy] = useState(false);
  const [error, setError] = useState(props.isLinkBroken ? BROKEN_LINK : '');
  const nameRef = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (nameRef.current) nameRef.current.value ||= recall(NAME_KEY) ?? '';
  }, []);

  async function choose(kind: FriendLink['kind'], game: GameId): Promise<void> {
    if (isBusy) return;
    const name = nameRef.current?.value.trim() ?? '';
    remember(NAME_KEY, name);
    setIsBusy(true);
    setError('');
    const { id, error = '' } = await (kind === 'race' ? makeRace(game) : makeRoom(game, name));
    setIsBusy(false);
    if (!id) return setError(ERRORS[error] ?? FAILED);
    location.assign(writeLink({ game, kind, id }));
    scrollTo(0, 0);
  }

  return (
    <>
      <Heading kicker="One game, many browsers" title="Play a friend">
        Choose a game, then send the link. Nobody signs up, and a reload or a lost signal keeps your
        place.
      </Heading>
      {props.isServed ? (
        <div className="grid grid-cols-1 gap-6 pb-10" aria-busy={isBusy}>
          <label className="grid max-w-xs gap-1 text-sm font-semibold">
            Your name
            <input
              ref={nameRef}
              className="input font-normal"
              autoComplete="given-name"
              maxLength={24}
              dir="auto"
            />
          </label>
          <p
            role="status"
            className="sticky top-0 z-10 bg-paper py-2 text-sm font-medium text-bad empty:sr-only"
          >
            {error}
          </p>
          {SECTIONS.map(({ title, kind, choices }) => (
            <section key={title}>
              <h2 className="mb-2 text-sm font-semibold text-muted">{title}</h2>
              <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 sm:gap-6">
                {choices.map((choice) => (
                  <Choice
                    key={choice[0]}
                    choice={choice}
                    onChoose={() => void choose(kind, choice[0])}
                  />
                ))}
              </ul>
            </section>
          ))}
        </div>
      ) : (
        <div className="pb-10">
          <NoServer />
        </div>
      )}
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

function Choice(props: { choice: Section['choices'][number]; onChoose: () => void }): ReactElement {
  const [game, name, how] = props.choice;
  return (
    <li className="grid grid-cols-1">
      <button
        type="button"
        className="group flex items-center gap-4 overflow-hidden rounded-xl border border-rule bg-card pe-3 text-start hover:border-edge"
        onClick={props.onChoose}
      >
        <span
          className={`grid place-items-center self-stretch p-4 text-[#1a1e27] sm:p-5 ${TINTS[game]}`}
        >
          <Glyph id={game} className="size-10 sm:size-12" />
        </span>
        <span className="py-2">
          <span className="headline block text-xl group-hover:underline sm:text-2xl">{name}</span>{' '}
          <span className="block text-sm text-muted">{how}</span>
        </span>
      </button>
    </li>
  );
}
