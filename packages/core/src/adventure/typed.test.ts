import { describe, expect, it } from 'vitest';
import { createAdventure, createAdventureInterpreter } from '@games/core/adventure';
import { createMatch } from '@games/core/engine';
import { edited, garden, stories } from '../../test/stories.js';

/** The garden, with the key in hand at the gate. */
function atGate(edits = {}) {
  const match = createMatch(createAdventure(edited(garden, edits)), { seed: 1 });
  const { send } = createAdventureInterpreter(match);
  send('take the hat, go west, give it to the gardener and go back');
  const unlocks = (line: string) =>
    send(line).events?.some(({ target }) => target === 'unlock') ?? false;
  return { send, unlocks };
}

describe("a story's task", () => {
  it.each([
    'unlock the gate',
    'open gate with the iron key',
    'use key',
    'put the key in the gate',
    'x gate. unlock it',
    'unlokc gate',
  ])('is done by "%s"', (line) => expect(atGate().unlocks(line)).toBe(true));

  it.each([
    "don't unlock the gate",
    'should I unlock the gate?',
    'unlock the gate later',
    'unlock the hat',
  ])('is not done by "%s"', (line) => expect(atGate().unlocks(line)).toBe(false));

  it.each([
    "don't panic",
    'open gate, quietly',
    'ask who is there?',
    'take photo',
    'wait (a bit)|*',
  ])('is reached by its own command, "%s"', (command) =>
    expect(atGate({ 'tasks.unlock.command': command }).unlocks(command)).toBe(true),
  );
});

it("speaks in a story's own words", () => {
  const { send } = atGate({
    asides: [{ verbs: ['sing'], text: 'The pears are unmoved.' }],
    replies: { denied: 'As you like.' },
  });
  expect(['hum', "don't go west"].map((line) => send(line).text)).toEqual([
    'The pears are unmoved.',
    'As you like.',
  ]);
});

it.each(stories.map((story) => [story.title, story]))(
  '%s is won by typing its hints',
  (_, story) => {
    const match = createMatch(createAdventure(story), { seed: 1 });
    const { send } = createAdventureInterpreter(match);
    while (match.view.status === 'playing') {
      const [, command] = /Try "(.+)"/.exec(send('hint').text);
      expect(send(command).problem, command).toBeUndefined();
    }
    expect(match.view.status).toBe('won');
  },
);
