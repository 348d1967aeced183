import { readdirSync, readFileSync } from 'node:fs';
import { createAdventure, createAdventureSession } from '@games/core/adventure';
import { createMatch, loadMatch } from '@games/core/engine';
import { snowQuest, snowQuestStory } from '@games/core/snow-quest';
import { describe, expect, it } from 'vitest';
import { edited, followHints, garden, stories } from '../../test/stories.js';

const matchOf = (edits = {}) => createMatch(createAdventure(edited(garden, edits)), { seed: 1 });
const go = (direction) => ({ verb: 'go', direction });
const playedOut = (match) => (
  followHints(match),
  match.history.map(({ move }) => Object.values(move).join(' '))
);

describe('an adventure', () => {
  it('is won by its hints, through a trade, a task and a closed place', () => {
    const match = matchOf();
    expect(playedOut(match)).toEqual([
      'take hat',
      'go west',
      'give hat gardener',
      'go east',
      'do unlock',
      'go east',
      'take kite',
    ]);
    expect(match.view).toMatchObject({
      status: 'won',
      score: 10,
      maxCold: 0,
      ending: { title: 'Home for Tea' },
    });
    expect(match.history[4].events).toEqual([{ type: 'did', target: 'unlock' }]);
  });

  it.each([
    [go('east'), 'blocked'],
    [go('north'), 'blocked'],
    [{ verb: 'do', target: 'unlock' }, 'missing-tool'],
    [{ verb: 'do', target: 'fly' }, 'unknown-action'],
    [{ verb: 'do', target: 'unlock', extra: 1 }, 'unknown-action'],
    [{ verb: 'constructor' }, 'unknown-action'],
    [{ verb: 'attack' }, 'not-here'],
  ])('refuses %j as %s', (move, reason) => {
    expect(matchOf().play(move)).toMatchObject({ ok: false, reason });
  });

  it('draws a map with gaps', () => {
    const { map } = matchOf({ 'map.rows': [['shed'], ['lane', 'garden']] }).view;
    expect(map.split('\n')).toEqual(['   A    B  ', '1  .       ', '2 [@]   .  ']);
  });

  it('lets a task wait on a clue', () => {
    const match = matchOf({
      'deeds.word': { points: 1, text: 'learning the knack' },
      'clues.knack': {
        by: 'gardener',
        says: 'Lift it.',
        note: 'Lift it.',
        after: 'hat',
        deed: 'word',
      },
      'tasks.unlock.after': ['word'],
    });
    expect(match.play({ verb: 'do', target: 'unlock' })).toMatchObject({ reason: 'too-soon' });
    expect(playedOut(match)).toContain('talk gardener');
    expect(match.view.score).toBe(11);
  });

  it('goes on after a monster that is not the goal', () => {
    const match = matchOf({
      'deeds.goose': { points: 1, text: 'routing the goose' },
      'endings.pecked': { title: 'Pecked', text: 'Ow.', cause: 'The goose.' },
      'things.broom': { name: 'broom', description: 'Long.', at: 'shed' },
      'tasks.unlock.after': ['goose'],
      monster: {
        name: 'goose',
        description: 'Cross.',
        lair: 'lane',
        weapon: 'broom',
        deed: 'goose',
        ending: 'pecked',
      },
    });
    expect(playedOut(match)).toContain('attack');
    expect(match.view).toMatchObject({ status: 'won', health: 3, score: 11 });
  });

  it('deals again when a closed place shuts the way', () => {
    const game = createAdventure(edited(garden, { map: { width: 3, height: 1 } }));
    for (let seed = 0; seed < 40; seed++)
      expect(followHints(createMatch(game, { seed }))).toBe('won');
  });

  it('refuses a story with a problem, and names it', () => {
    expect(() => matchOf({ start: 'road' })).toThrow(
      'This story cannot be played. start: There is no place called "road".',
    );
  });
});

describe.each(stories)('$id', (story) => {
  it('is won by typing what each hint says, and keeps all that was said', () => {
    const session = createAdventureSession(story, { options: { seed: 3 } });
    void session.start();
    const say = (text) => {
      session.send({ type: 'say', text });
      return session.state.game.transcript.at(-1).text;
    };
    let lines = 0;
    for (; lines < 400 && session.state.view.status === 'playing'; lines += 2) {
      say(/Try "(.+)"\.$/.exec(say('hint'))[1]);
    }
    expect(session.state.view.status).toBe('won');
    expect(session.state.game.transcript).toHaveLength(lines + 1);
    expect(session.state.game.transcript[0].text).toContain(story.opening);
  }, 30_000);
});

describe("a writer's words", () => {
  function replyTo(edits, ...lines) {
    const session = createAdventureSession(edited(garden, edits));
    void session.start();
    for (const text of lines) session.send({ type: 'say', text });
    return session.state.game.transcript.at(-1).text;
  }

  it('get the right article', () => {
    const edits = { 'things.hat.name': 'sugar tongs', 'places.lane.name': 'The Back Lane' };
    expect(replyTo(edits, 'look')).toContain('You see some sugar tongs here.');
    expect(replyTo(edits, 'map')).toContain('You are at the Back Lane (B1)');
  });

  it('are all said when a task finds something', () => {
    const search = { command: 'search hedge', at: ['lane'], told: 'You rummage.' };
    const edits = { 'things.hat.hidden': { by: 'search' }, 'tasks.search': search };
    expect(replyTo(edits, 'search hedge')).toBe('You rummage. You find a straw hat.');
  });

  it.each([
    ['water', 'Yes.'],
    ['the walled garden', 'Yes.'],
    ['the wind', 'No.'],
    ['is it the lane?', 'No.'],
  ])('judge the guess "%s"', (guess, verdict) => {
    const clue = { by: 'gardener', says: 'There.', note: 'There.', place: 'garden', after: 'hat' };
    const edits = {
      'clues.answer': { ...clue, guess: { right: 'Yes.', wrong: 'No.', words: ['water'] } },
    };
    expect(replyTo(edits, 'west', 'talk to gardener', guess).split('\n')[0]).toBe(verdict);
  });
});

describe('a save', () => {
  const saved = () => {
    const match = matchOf();
    match.play({ verb: 'take', thing: 'hat' });
    return match.save();
  };

  it('bears a stamp that never changes', () => {
    expect(JSON.parse(saved()).setup.rules).toBe('htg911');
  });

  it('opens after an edit of the prose', () => {
    const story = edited(garden, {
      title: 'Kite',
      'things.hat.name': 'old hat',
      'tasks.unlock.command': 'open gate',
      'places.lane.indoors': false,
    });
    expect(loadMatch(createAdventure(story), saved()).view.backpack).toEqual([
      { id: 'hat', name: 'old hat' },
    ]);
  });

  it.each([
    { 'tasks.unlock.usesUp': undefined },
    { 'map.rows': [['garden', 'lane', 'shed']] },
    { 'deeds.kite.points': 5 },
  ])('is not replayed after the edit %j', (edits) => {
    expect(() => loadMatch(createAdventure(edited(garden, edits)), saved())).toThrow(
      /rules of the story have changed/,
    );
  });

  it('of SnowQuest opens in its story, but not in one with other rules', () => {
    const save = createMatch(snowQuest, { seed: 1 }).save();
    expect(loadMatch(createAdventure(snowQuestStory), save).save()).toBe(save);
    const other = createAdventure(edited(snowQuestStory, { 'tasks.fish.needs': ['line'] }));
    expect(() => loadMatch(other, save)).toThrow(/rules of the story have changed/);
  });
});

it('never has to deal SnowQuest again, so its story deals what its game does', () => {
  const game = createAdventure(snowQuestStory);
  for (let seed = 0; seed < 90; seed++) {
    const options = { seed, difficulty: (['easy', 'normal', 'hard'] as const)[seed % 3] };
    expect(game.setup(options)).toEqual(snowQuest.setup(options));
  }
});

it('names nobody from a story in the engine', () => {
  const folder = new URL('.', import.meta.url);
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.test)\.ts$/.test(file),
  );
  const names =
    /\b(snowquest|rimefang|brenna|osk|pim|trapper|hermit|tinker|raven|sledge|tinderbox|whetstone)\b/i;
  expect(files.filter((file) => names.test(readFileSync(new URL(file, folder), 'utf8')))).toEqual(
    [],
  );
});
