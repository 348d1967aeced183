import { expect, it } from 'vitest';
import { createMatch, loadMatch } from '@games/core/engine';
import { createInterpreter, snowQuest } from '@games/core/snow-quest';

// prettier-ignore
const places = [
  'stones', 'mill',    'lair',    'ship',      'ridge',
  'chapel', 'glacier', 'spring',  'statue',    'igloo',
  'oak',    'mine',    'sledge',  'lake',      'orchard',
  'well',   'tower',   'pines',   'cabin',     'falls',
  'forge',  'bridge',  'birches', 'scarecrow', 'barrow',
];

/** A valley laid out for tests: the start is in the middle, and the tools lie there. */
export function valley({ things = {}, people = {} } = {}) {
  const loose = [
    'axe',
    'rope',
    'line',
    'tinderbox',
    'lantern',
    'shovel',
    'letter',
    'biscuits',
    'cheese',
  ];
  return {
    ...snowQuest.setup({ seed: 1 }),
    places,
    things: {
      ...Object.fromEntries(loose.map((id) => [id, 'sledge'])),
      ...{ scarf: 'ridge', sword: 'glacier', shield: 'mine', bell: 'well' },
      ...things,
    },
    people: {
      trapper: 'lake',
      hermit: 'spring',
      tinker: 'oak',
      raven: 'tower',
      fox: 'pines',
      ...people,
    },
  };
}

export const saveOf = (setup, moves = []) =>
  JSON.stringify({ version: 1, game: 'snow-quest', setup, moves });

export function session(match = loadMatch(snowQuest, saveOf(valley())), aids = {}) {
  const interpreter = createInterpreter(match, undefined, aids);
  return {
    match,
    interpreter,
    send: interpreter.send,
    backpack: () => match.view.backpack.map(({ id }) => id),
    /** Sends each command, expecting it to work, and gives the last reply. */
    run(commands: string) {
      const replies = commands.split('. ').map((command) => {
        const reply = interpreter.send(command);
        expect(reply.problem, `${command}: ${reply.text}`).toBeUndefined();
        return reply;
      });
      return replies.at(-1);
    },
  };
}

export const dealt = (seed, difficulty = 'normal') =>
  session(createMatch(snowQuest, { seed, difficulty }));

/** From the start of the test valley to the lair, with a blunt sword and nothing else of note. */
export const withBluntSword = 'take all. s. chop. n. n. w. light fire. take sword. e. n';

/** From the start of the test valley to the lair, with the best of everything. */
export const withBestGear =
  'take all. e. fish. give fish to trapper. w. s. chop. n. light lantern. w. take shield. w. s. dig. n. give bell to tinker. n. e. light fire. take sword. sharpen sword. e. n';

/** Answers the monster from its warning alone, as the hermit teaches. */
export function answerTo(warning: string) {
  if (/head down/i.test(warning)) return 'dodge';
  return /paw back/.test(warning) ? 'block' : 'attack';
}

/** A game after the commands in `before`, with the reply to `line` and the moves that it made. */
export function after(before: string, line: string) {
  const game = session();
  if (before) game.run(before);
  const { turns } = game.match.view;
  const reply = game.send(line);
  const madeSoFar = () =>
    game.match.history
      .slice(turns)
      .map(({ move }) => Object.values(move).join(' ').replace('go ', ''))
      .join(', ');
  return { ...game, reply, made: madeSoFar(), madeSoFar };
}

export const inFight = `${withBestGear}. wake it`;
export const withFox = 'take all. s. feed fox cheese. n';

/** Tests each line, after the commands in `before`, for its moves and for a reply with no complaint. */
export const does = (before, moves, lines) =>
  it.each(lines)(`%s does "${moves}"`, (line) => {
    const { made, reply } = after(before, line);
    expect([made, reply.problem], reply.text).toEqual([moves, undefined]);
    expect(reply.text).not.toMatch(/Not done|no such thing|think again|hearts\. You/);
  });

/** Tests each line for its answer, and that it makes no move. */
export const answers = (before, answer, lines) =>
  it.each(lines)(`%s is answered with ${answer}`, (line) => {
    const { made, reply } = after(before, line);
    expect([made, reply.text], reply.text).toEqual(['', expect.stringMatching(answer)]);
  });

/** Tests that each line makes at most the first of some moves, and that one "yes" makes them all. */
export const offers = (before, moves, lines) =>
  it.each(lines)(`%s offers "${moves}"`, (line) => {
    const { made, reply, send, madeSoFar } = after(before, line);
    expect(moves.startsWith(made) && made !== moves, reply.text).toBe(true);
    expect(reply.offers[0].command, reply.text).not.toBe('');
    send('yes');
    expect(madeSoFar(), reply.text).toBe(moves);
  });
