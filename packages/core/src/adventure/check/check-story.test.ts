import { checkStory, createAdventure } from '@games/core/adventure';
import { createMatch } from '@games/core/engine';
import fc from 'fast-check';
import { format, resolveConfig } from 'prettier';
import { describe, expect, it } from 'vitest';
import { edited, followHints, garden, stories } from '../../../test/stories.js';
import { describedSchema } from '../../../test/story-schema.js';

const problemsOf = (story) =>
  checkStory(story).problems.map(({ path, message }) => `${path}: ${message}`);
const task = (command, more) => ({ command, told: 'Done.', ...more });
const hazard = {
  hazard: { name: 'Heat', ending: 'lost' },
  'endings.lost': { title: 'Lost', text: 'Oh.', cause: 'Heat.' },
};

describe('checkStory', () => {
  it.each(stories)('passes $id, which is plain JSON', (story) => {
    expect(checkStory(JSON.stringify(story))).toStrictEqual({ problems: [], story });
  });

  it('reads text with a byte order mark and Windows line ends', () => {
    expect(problemsOf(`\uFEFF${JSON.stringify(garden, null, 2).replaceAll('\n', '\r\n')}`)).toEqual(
      [],
    );
  });

  // prettier-ignore
  it.each([
    [{ title: undefined }, 'title: "title" is missing.'],
    [{ 'things.hat.colour': 'red' }, 'things.hat.colour: "colour" is not a field that can go here.'],
    [{ 'things.hat.name': 7 }, 'things.hat.name: "name" must be text, but is 7.'],
    [{ aim: ' ' }, 'aim: "aim" has yet to be filled in.'],
    [{ 'things.hat.description': undefined, 'things.hat.desciption': 'Old.' }, 'things.hat.desciption: "desciption" is not a field that can go here. Did you mean "description"?'],
    [{ 'tasks.unlock.needs': ['key', 'Straw hat'] }, 'tasks.unlock.needs[1]: There is no thing called "Straw hat". Did you mean "hat"?'],
    [{ opening: 'a'.repeat(2001) }, 'opening: "opening" may have at most 2000 characters.'],
    [{ 'tasks.unlock.needs': 'key' }, 'tasks.unlock.needs: "needs" must be a list, but is "key".'],
    [{ 'look.falling': 'ash' }, 'look.falling: "falling" must be one of "snow", "rain", but is "ash".'],
    [{ 'things.constructor': garden.things.hat }, 'things.constructor: "constructor" is reserved. Choose another word.'],
    [{ 'tasks.unlock.needs': ['key', 'oil'] }, 'tasks.unlock.needs[1]: There is no thing called "oil".'],
    [{ 'replies.edg': 'No.' }, 'replies.edg: None of the replies is called "edg". Did you mean "edge"?'],
    [{ 'replies.edge': 'No {way}.' }, 'replies.edge: Nothing fills in {way} here.'],
    [{ 'map.rows': [['lane', 'garden']] }, 'places.shed: The Potting Shed is not on the map.'],
    [{ 'map.rows': [[null, 'lane', 'garden'], ['shed']] }, 'places.shed: No way leads to the Potting Shed. Places join by their sides, not their corners.'],
    [{ map: { width: 2, height: 2 } }, 'map: A dealt map has a square for each place, but 2 by 2 is not 3.'],
    [{ 'endings.home.unhurt': true }, 'endings: One ending must have no "cause" and no conditions, so that every win has an ending.'],
    [{ 'things.hat.at': undefined, clues: undefined }, 'things.hat: The straw hat is nowhere. Put it "at" a place, scatter it, or have a task or a trade give it.'],
    [{ 'things.hat.at': 'garden' }, 'things.hat: The straw hat can never be had: it needs the Walled Garden, which needs "unlock gate", which needs the iron key, which needs the trade with the gardener, which needs the straw hat.'],
    [
      { 'people.gardener.trade': undefined, 'things.key.at': 'shed', 'things.key.hidden': { by: 'chest', found: 'A key.' }, 'tasks.chest': task('open chest', { at: ['shed'], needs: ['key'] }) },
      'things.key: The iron key can never be had: it needs "open chest", which needs the iron key.',
    ],
    [
      { 'things.hat.hidden': { by: 'dig', found: 'A hat.' }, 'tasks.dig': task('dig') },
      'things.hat.hidden.by: The player could "dig" in the wrong place, and never get the straw hat. Give that task one place, or let it repeat.',
    ],
    [
      { 'tasks.burn': task('burn hat', { needs: ['hat'], usesUp: ['hat'] }) },
      'things.hat: The straw hat is used up by "burn hat", but is needed for the trade with the gardener too. Give it one use, or a task that repeats and gives it.',
    ],
    [
      { ...hazard, 'things.hat.eaten': 'Dry.' },
      'things.hat: The straw hat is food, and may be gone before the trade with the gardener. Give it one use, or a task that repeats and gives it.',
    ],
    [{ 'things.hat.notOnHard': true }, 'things.hat.notOnHard: The win needs a thing that is left out of a hard game.'],
  ])('names the problem of %j', (edits, problem) => {
    expect(problemsOf(edited(garden, edits))).toEqual([problem]);
  });

  it.each([
    [
      'can be had again',
      {
        'tasks.weave': task('weave hat', { gives: ['hat'], repeats: true }),
        'tasks.burn': task('burn hat', { needs: ['hat'], usesUp: ['hat'] }),
      },
    ],
    [
      'is used up only after its other use',
      {
        'tasks.unlock.usesUp': undefined,
        'tasks.bury': task('bury key', { at: ['garden'], needs: ['key'], usesUp: ['key'] }),
      },
    ],
  ])('passes a thing with two uses that %s', (_, edits) => {
    expect(problemsOf(edited(garden, edits))).toEqual([]);
  });

  it('finds a walk that nobody could live through', () => {
    const ids = Array.from({ length: 18 }, (_, index) => `dune-${index}`);
    const dunes = Object.fromEntries(
      ids.map((id) => [`places.${id}`, { name: 'Dune', first: 'Sand.' }]),
    );
    const rows = [
      ['shed', 'lane', ...ids.slice(0, 7)],
      [...Array(8).fill(null), ids[7]],
      ids.slice(8, 17),
      [ids[17]],
      ['garden'],
    ];
    const story = edited(garden, {
      ...hazard,
      ...dunes,
      'map.rows': rows,
      'tuning.hard': { maxCold: 30, chill: 6 },
    });
    expect(problemsOf(story)).toEqual([
      expect.stringMatching(
        /^endings\.lost: On hard, a player who follows the hints dies in the Dune/,
      ),
    ]);
  });

  it.each([
    ['nothing', undefined, /must be an object/],
    ['broken JSON', '{"id": ', /not valid JSON/],
    ['a long text', { ...garden, opening: 'a'.repeat(600_000) }, /too large/],
    ['a long list', { ...garden, figures: Array(1e6).fill('a') }, /too large/],
    ['deep lists', `{"id":${'['.repeat(1e5)}${']'.repeat(1e5)}}`, /must be text/],
  ])('refuses %s', (_, input, message) => {
    expect(checkStory(input).problems[0].message).toMatch(message);
  });

  it.each([
    ['"aim": "Say "hello" twice"', /^Line 2 .*quotation mark inside text/],
    ['"aim": "Two\nlines"', /^Line 2 .*line break/],
    ['"aim": “Curly”', /^Line 2 .*straight double/],
    ['"aim": "a"\n"id": "b"', /^Line 3 .*comma is missing at the end of the line before/],
    ['"aim": "a",', /^Line 3 .*no comma before this }/],
    ['"rows": ["/\\_"]', /^Line 2 .*backslash/],
    ['"map": {', /^Line 3 .*stops short/],
  ])('names the mistake in %s', (text, message) => {
    expect(checkStory(`{\n${text}\n}`).problems).toEqual([
      { path: '', line: expect.any(Number), message: expect.stringMatching(message) },
    ]);
  });

  it('answers any text', () => {
    const text = JSON.stringify(garden, null, 2);
    const slip = fc.tuple(fc.nat(text.length), fc.string({ maxLength: 2 }));
    fc.assert(
      fc.property(slip, ([at, typed]) =>
        Array.isArray(checkStory(text.slice(0, at) + typed + text.slice(at + 1)).problems),
      ),
      { seed: 1 },
    );
    expect(checkStory(`"${'a'.repeat(1_900_000)}`).problems[0].line).toBe(1);
  });

  it('answers any JSON', () => {
    fc.assert(
      fc.property(fc.jsonValue(), (json) => checkStory(json).problems.length > 0),
      { seed: 1 },
    );
  });

  it('has a published JSON Schema that is up to date', async () => {
    const { pathname } = new URL('../../../story.schema.json', import.meta.url);
    const text = JSON.stringify(describedSchema());
    await expect(
      await format(text, { ...(await resolveConfig(pathname)), filepath: pathname }),
    ).toMatchFileSnapshot(pathname);
  }, 60_000);
});

const PROSE =
  /^(scenery|answers|asides|opinions|pictures?|words|verbs|nouns|topics|attacks|wounds|figures|containers|replies|labels|parts|phrases|pronouns)$/;

/** The paths of all that may be a rule, with their values. */
const rulesIn = (value, path = []) =>
  Object.entries(value).flatMap(([key, part]) => {
    if (PROSE.test(key) || (typeof part === 'string' && part.includes(' '))) return [];
    const here = [...path, key];
    return [
      [here.join('.'), part],
      ...(part && typeof part === 'object' ? rulesIn(part, here) : []),
    ];
  });

describe.each(stories)('$id, broken at random', (story) => {
  const rules = rulesIn(story);
  const fieldOf = (path) => path.replace(/\.\d+$/, '[]').replace(/^(\w+)\.[\w-]+\./, '$1.');
  const owners = (path) => Object.keys(story[path.split('.')[0]] ?? {});
  const breakage = fc.constantFrom(...rules).chain(([path, value]) =>
    fc.constantFrom(
      [path, undefined],
      // Another value of the same field, or this one on another entry, is most likely to be well formed.
      ...rules
        .filter(([other]) => fieldOf(other) === fieldOf(path))
        .map(([, other]) => [path, other]),
      ...(path.split('.').length === 3
        ? owners(path).map((id) => [path.replace(/\.[\w-]+\./, `.${id}.`), value])
        : []),
    ),
  );

  it('has a problem, or is won by its hints even after some aimless moves', () => {
    const numRuns = story === garden ? 120 : 40;
    const aimless = fc.array(fc.nat(), { maxLength: 40, size: 'max' });
    const breakages = fc.array(breakage, { minLength: 1, maxLength: 2 });
    fc.assert(
      fc.property(breakages, fc.nat(), aimless, (edits, seed, picks) => {
        const broken = JSON.stringify(
          edited(story, Object.fromEntries(edits.sort(([a], [b]) => b.length - a.length))),
        );
        if (checkStory(broken).problems.length) return;
        const match = createMatch(createAdventure(broken), { seed, difficulty: 'hard' });
        // A hazard or a monster may fairly kill one who wanders.
        for (const pick of story.hazard || story.monster ? [] : picks) {
          const moves = match.moves();
          if (moves.length) match.play(moves[pick % moves.length]);
        }
        expect(followHints(match)).toBe('won');
      }),
      { seed: 27, numRuns },
    );
  }, 60_000);
});
