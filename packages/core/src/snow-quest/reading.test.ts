import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createMatch, loadMatch } from '@games/core/engine';
import { createInterpreter, snowQuest } from '@games/core/snow-quest';
import {
  after,
  answers,
  does,
  inFight,
  offers,
  session,
  withBestGear,
} from '../../test/snow-quest.js';
import { check } from '../adventure/interpreter/check.js';
import { planFor } from '../adventure/interpreter/lexicon.js';
import { insideOf } from '../engine/inside.js';

const withWood = 'take all. s. chop';
const hurt = `${inFight}. wait. flee`;

describe('a line is done as it was said', () => {
  does('take axe and rope and line', 'drop rope, drop line', [
    'drop everything apart from the axe',
    'drop everything other than the axe',
    'drop all, but keep the axe',
    'keep the axe and drop the rest',
    "drop everything but don't drop the axe",
    'drop the rope, then the line',
  ]);
  const others = 'take axe, take rope, take line, take tinderbox, take lantern, take shovel';
  does('', `${others}, take cheese`, ['take all except letter and biscuits']);
  does('', `${others}, take letter, take biscuits, take cheese`, ['take all and the letter']);
  does('', 'take axe, east', [
    'go east once you have taken the axe',
    'go east after taking the axe',
    'go east, but only after you take the axe',
    'go east but after you take the axe',
    'before you go east, take the axe',
    'go east, but first take the axe',
    'go east, but take the axe first',
  ]);
  does('take all', 'west', [
    'instead of digging, go west',
    'go west rather than dig',
    'go north, no wait, go west',
  ]);
  does(inFight, 'attack', ['run it through', 'I lunge forward and stab it', 'dodge? no, attack']);
  does(hurt, 'eat cheese', ["eat the cheese if I'm hurt", 'if i am hurt eat the cheese']);
  does('take axe. drop axe', 'take axe', ['take back the axe']);
  does('', 'north', ["let's head north and see if anyone's about"]);
  answers('', /violet ink/, ['no read the letter']);
  does('n', 'wait, wait', ['wait twice', 'wait for 2 turns']);
  does('', 'take rope, south', ['get the roap then go sowth']);
  does(withWood, 'light fire', ['use the tinderbox to set the firewood alight']);
});

describe('an order that could be taken two ways', () => {
  does('', 'east', ['go east go east!!', 'east! east!']);
  does('', 'east, east', ['e e', 'go east, go east', 'go east go east again']);
  does('take all. w. w. s', 'dig', ['dig it up dig it up', 'dig it up, dig it up', 'dig! dig!']);
  offers('', 'take biscuits, north', [
    'take biscuits, after go north',
    'take biscuits after go north',
  ]);
  answers('', /Nothing has been done/, ['go north, before take biscuits']);
  does('take all. s', 'talk fox, give biscuits fox', [
    'before I give it the biscuits I talk to it',
  ]);
  does('', 'take axe, drop axe', ['before you drop it, take the axe']);
  offers(withBestGear, 'attack', ['beat it', 'make me attack']);
  does(withBestGear, 'attack', ['beat it with the sword']);
  offers('', 'take line', ['hold the line']);
  answers('take all. s', /./, ["chop chop, I haven't got all day"]);
  offers('take all', 'drop rope', ['drop the cheese, no, the rope']);
});

describe('the manner of an order changes nothing', () => {
  does('', 'take rope', ['get the rope like a cowboy', 'With some regret, I take the rope']);
  does('', 'take letter, take biscuits', ['pick up the letta and the bisquits']);
  does(hurt, 'eat cheese', ['take a bite of cheese']);
  answers('take all. s', /./, ['with the cheese, feed the fox']);
});

describe('a line that orders nothing does nothing', () => {
  answers(inFight, /./, [
    'if I attack now will I get hurt?',
    "it's going to attack me",
    'attack? no wait',
    'anything but attack',
    'that was a close dodge',
    'nice shield',
    'attack, just kidding',
    'attack, he said',
    'I want to attack but I am scared',
    'attack it, no do not attack it',
  ]);
  answers('take all. w. w. s. s. n', /./, [
    'no need to dig here',
    'I lit the lantern back at the forge',
    'dig later',
    'dig no holes',
  ]);
  answers(`${withWood}. n. n. w`, /./, [
    'melt the cheese',
    'use the tinderbox on the sky',
    'put the wood on the ice',
  ]);
  answers('take all', /./, [
    'drop everything I do not need',
    'drop all the heavy stuff',
    'drop some stuff',
    'drop them',
    'leave everything',
    'look east, west',
  ]);
  answers('take all', /^That is not how things stand/, ["eat the cheese only if I'm hurt"]);
  answers('s. w. talk', /^(?!.*(Clever|Wrong))/, ["it's not the well", 'the well or the ship']);

  it.each([
    'restore my health',
    'load the sledge',
    'can I restore a heart?',
    'save the biscuits for later',
    'save the biscuits',
  ])('%s neither saves nor restores', (line) => {
    const { made, reply } = after('take all', line);
    expect([made, reply.request]).toEqual(['', undefined]);
  });
});

describe('a line that is not wholly understood', () => {
  it('does nothing, names the word, and offers the rest', () => {
    const { made, reply, interpreter } = after('', 'take the rope and yeet the axe, then go north');
    expect([made, reply.problem]).toEqual(['', 'unknown-word']);
    expect(reply.text).toContain('"yeet"');
    expect(reply.offers[0]).toEqual({
      label: 'Take rope, then take axe, then go north',
      command: 'take rope, then take axe, then go north',
    });
    expect(interpreter.suggestions().slice(0, reply.offers.length)).toEqual(reply.offers);
  });

  it('asks which of two', () => {
    const { made, reply } = after('', 'go north or south');
    expect([made, reply.offers.map(({ command }) => command)]).toEqual([
      '',
      ['go north', 'go south'],
    ]);
  });

  offers('', 'north', ['go north?', 'maybe I should go north', 'go north if the coast is clear']);
  offers(withBestGear, 'attack', ['can I attack it?']);
  offers(`${inFight}. dodge`, 'attack, block', ['attack, then block']);

  it.each(['no', 'look', "please don't"])('keeps its offer only until "%s"', (line) => {
    const { send, madeSoFar } = after('', 'go north?');
    send(line);
    send('yes');
    expect(madeSoFar()).toBe('');
  });

  it('keeps its offer through a reload', () => {
    const { match, interpreter, madeSoFar } = after('', 'go north?');
    createInterpreter(match, JSON.parse(JSON.stringify(interpreter.memory))).send(
      'yes, then go east',
    );
    expect(madeSoFar()).toBe('north, east');
  });

  answers('', /a line may have 100 commands/, ['n,'.repeat(500)]);
});

describe('for any order', () => {
  const saves = ['look', 'take all. n', withWood, 'take all. e', withBestGear, inFight, hurt].map(
    (before) => after(before, 'look').match.save(),
  );
  const start = fc.nat(saves.length - 1);
  const order = fc.constantFrom(
    ...[
      'go north',
      'go east',
      'walk 2 west',
      'go back',
      'take the axe',
      'take all',
      'drop the rope',
      'drop everything',
    ],
    ...[
      'eat the cheese',
      'give the letter to the hermit',
      'talk to the hermit',
      'ask the hermit about the sword',
      'light a fire',
      'light the lantern',
    ],
    ...[
      'dig',
      'catch a fish',
      'wait',
      'attack',
      'hit the monster',
      'dodge',
      'block',
      'run away',
      'undo',
      'save',
      'restore',
    ],
  );
  const framed = (...frames: string[]) =>
    fc.tuple(fc.constantFrom(...frames), order).map(([frame, words]) => frame.replace('_', words));

  function neverActs(lines: fc.Arbitrary<string>) {
    const property = fc.property(start, lines, (at, line) => {
      const match = loadMatch(snowQuest, saves[at]);
      const { turns } = match.view;
      const { request, text } = createInterpreter(match).send(line);
      expect([match.view.turns, request], `${line}: ${text}`).toEqual([turns, undefined]);
    });
    fc.assert(property, { includeErrorInReport: true, endOnFailure: true, seed: 1, numRuns: 300 });
  }

  it('no move follows if it is negated', () => {
    neverActs(
      framed(
        ...[
          "don't _",
          'do not _',
          'never _',
          "I won't _",
          "let's not _",
          "I'd rather not _",
          'no need to _',
          "please don't _",
        ],
        ...[
          "I don't think I'll _",
          'I refuse to _',
          "whatever you do, don't _",
          'dont _ and _',
          'try not to _',
          '_? never!',
        ],
      ),
    );
  });

  it('no move follows if it is asked about', () => {
    neverActs(
      framed(
        ...[
          '_?',
          'should I _',
          'should I _?',
          'do I need to _?',
          'why would I _',
          'what happens if I _?',
          'is it safe to _',
        ],
        ...[
          'must I _?',
          'shall I _ or not?',
          'I wonder if I should _',
          'when do I _?',
          'would it help to _?',
        ],
      ),
    );
  });

  it('no move follows if it holds a word that cannot be mended', () => {
    const nonsense = fc.constantFrom('zorblax', 'qwyjibo', 'frumious', 'xqzvk', '雪');
    const lines = fc.tuple(order, nonsense, fc.nat(6), order).map(([words, word, at, other]) => {
      const clause = words.split(' ').toSpliced(at, 0, word).join(' ');
      return at % 2 ? clause : `${other}, then ${clause}`;
    });
    neverActs(lines);
  });

  it('a polite request does what the plain order does', () => {
    const frame = fc.constantFrom(
      'please _',
      'could you _?',
      'would you please _?',
      "let's _",
      "why don't we _?",
    );
    const property = fc.property(start, frame, order, (at, polite, words) => {
      const [a, b] = [words, polite.replace('_', words)].map((line) =>
        session(loadMatch(snowQuest, saves[at])).send(line),
      );
      expect(b).toEqual(a);
    });
    fc.assert(property, { includeErrorInReport: true, endOnFailure: true, seed: 1, numRuns: 200 });
  });
});

describe('for any line', () => {
  // prettier-ignore
  const words = [
    'take', 'drop', 'give', 'go', 'use', 'light', 'hit', 'ask', 'wait', 'again', 'undo', 'yes', 'north', 'n', '2', 'all', 'it', 'him',
    'axe', 'fish', 'hermit', 'lake', 'monster', 'the', 'to', 'with', 'about', 'except', 'and', 'or', 'but', 'then', 'first', 'after',
    'before', 'if', 'unless', 'not', 'no', 'i', 'am', 'hurt', 'is', 'where', 'tkae', 'zorblax', ',', '.', '?', '!', '_', '$&', '[thing]',
  ];
  const line = fc
    .array(fc.constantFrom(...words), { maxLength: 12, size: 'max' })
    .map((picked) => picked.join(' '));
  const game = fc.tuple(fc.nat(20), fc.nat(70));
  function played([seed, turns]) {
    const match = createMatch(snowQuest, { seed, difficulty: 'easy' });
    for (let turn = 0; turn < turns && match.hint(); turn++) match.play(match.hint());
    return match;
  }

  it('reading it changes nothing, and gives the same plan each time', () => {
    const property = fc.property(game, fc.array(line, { minLength: 20 }), (dealt, lines) => {
      const match = played(dealt);
      const state = insideOf(match).state();
      const before = JSON.stringify({ ...state, world: null });
      const situation = { state, memory: Object.freeze({ it: 'axe' }) };
      for (const text of lines)
        expect(check(situation, planFor(state, text))).toEqual(
          check(situation, planFor(state, text)),
        );
      expect(JSON.stringify({ ...insideOf(match).state(), world: null })).toBe(before);
    });
    fc.assert(property, { includeErrorInReport: true, endOnFailure: true, seed: 1, numRuns: 20 });
  });

  it('it is answered, does nothing if a word was unknown, and offers only what is understood', () => {
    const property = fc.property(game, fc.array(line, { minLength: 20 }), (dealt, lines) => {
      const match = played(dealt);
      const { send } = createInterpreter(match);
      for (const text of lines) {
        const reply = send(text);
        expect(reply.text, text).toMatch(/^(?!.*(undefined|\{\w+\}))\S/s);
        if (reply.problem === 'unknown-word') expect(reply.events, text).toBeUndefined();
        for (const { command } of reply.offers ?? [])
          expect(planFor(insideOf(match).state(), command).doubts, `${text}: ${command}`).toEqual(
            [],
          );
      }
    });
    fc.assert(property, { includeErrorInReport: true, endOnFailure: true, seed: 1, numRuns: 50 });
  });
});
