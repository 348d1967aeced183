import { describe, expect, it } from 'vitest';
import { createInterpreter } from '@games/core/snow-quest';
import { expectGameError } from '../../test/game-contract.js';
import { dealt, session } from '../../test/snow-quest.js';

describe('describe', () => {
  it.each([1, 2, 3])('tells each move of game %i as typing its command would', (seed) => {
    const host = dealt(seed);
    const typist = dealt(seed);
    const told = [];
    host.match.subscribe(() => told.push(host.interpreter.describe(host.match.history.at(-1))));
    while (host.match.hint()) {
      const question = host.match.moves().findLast(({ verb }) => verb === 'ask');
      host.match.play(question ?? host.match.hint());
      const { command, ...reply } = told.at(-1);
      expect(typist.send(command), command).toEqual(reply);
    }
    const { history } = host.match;
    expect(history.map(host.interpreter.describe)).toEqual(told);
    expect(history.toReversed().map(host.interpreter.describe)).toEqual(told.toReversed());
  });

  it('refuses an entry that was taken back', () => {
    const { run, match, interpreter } = session();
    run('n. s');
    const entry = match.history[1];
    match.undo();
    expectGameError(() => interpreter.describe(entry), 'invalid-option', 'history');
  });
});

describe('a reply', () => {
  it.each(['take axe and rope. n. talk', 'go to d4', 'light lantern', 'e. e. s. go to sledge'])(
    'to "%s" carries the events of its moves',
    (line) => {
      const { send, match } = session();
      expect(send(line).events).toEqual(match.history.flatMap(({ events }) => events));
    },
  );

  it.each([
    ['save', /^$/],
    ['take rope. save', /^You take the rope\.$/],
    ['save. n', /^\(Not done: "n"\.\)$/],
    ['take rope. restore. n. take axe', /^You take the rope\.\n\n\(Not done: "n\. take axe"\.\)$/],
  ])('to "%s" keeps the story apart from the request', (line, story) => {
    const reply = session().send(line);
    expect(reply.story).toMatch(story);
    expect(reply.text).toMatch(/Saving|Looking for/);
    for (const paragraph of reply.story.split('\n\n')) expect(reply.text).toContain(paragraph);
  });
});

describe('memory', () => {
  const reloaded = ({ match, interpreter }) =>
    createInterpreter(match, JSON.parse(JSON.stringify(interpreter.memory)));

  it.each(['go to a1', 'x sledge'])('keeps the chips after "%s"', (line) => {
    const game = session();
    game.run(line);
    expect(reloaded(game).suggestions()).toEqual(game.interpreter.suggestions());
  });

  it('keeps the nouns of the last reply', () => {
    const game = session();
    game.run('e. talk');
    expect(reloaded(game).send('x knee').text).toContain('what you were told');
  });
});
