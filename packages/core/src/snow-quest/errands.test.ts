import { describe, expect, it } from 'vitest';
import { after, answers, does, withFox } from '../../test/snow-quest.js';

const pastTheWell = 'take all. w. w. talk. s. n';
const withFish = 'take all. e. talk. fish. w';

describe('a deed that names a known place is done there', () => {
  does(pastTheWell, 'south, dig', [
    'dig at the well',
    'go dig at the well',
    'go to the well to dig',
    "We're off to the well to dig up the bell.",
  ]);
  does('take all. e. w', 'east, fish', ['lets go fishing at the lake', 'go fishing']);
  does('n. s', 'north', ['warm up in the spring', 'i want to see the spring']);
  answers('n. s', /./, ['look at the spring', 'what is in the spring']);
  does('n. s', 'take axe', ['take the axe from the spring']);
});

describe('a gift is carried to whoever it is for', () => {
  does(withFish, 'east, give fish trapper', [
    'take it to brenna',
    'Time to bring Brenna her fish.',
    'now take brenna her fish',
    'i have to deliver the fish to brenna',
    "Let's take the fish back to Brenna and claim our coat.",
  ]);
  does('take all. n', 'give letter hermit', ['pass him the letter', 'letter to osk']);
  does('take all. s', 'give cheese fox', ['let the fox eat the cheese', 'toss it the cheese']);
  does('take all. e. talk. fish', 'give fish trapper', [
    'buy the coat with the fish',
    'can i have the coat now',
  ]);
});

describe('the name of a known place is a walk', () => {
  does('n. s', 'north', ['hot spring', 'spring next', 'now osks place', 'i said spring', 'c2']);
  does('n. s', 'take axe, north', ['take axe. hot spring', 'grab axe, then spring']);
  does('take all. s. n', 'south, chop', ['pines, chop wood', 'pines n chop wood']);
  does('n. s', 'take axe', ['Aha, a hot spring! Take the axe.']);
  does('w. e', 'take axe', ['AN AXE! mine mine mine']);
  answers('n. s', /^Make for the Hot Spring/, ['in which place is the spring']);
});

describe('a way that was just given can be agreed to', () => {
  does('n. s. where is the spring', 'north', ['ok', 'yes', 'yes do that', 'resume']);
  does('look east', 'east', ["Yes, let's walk there"]);
  does('', 'north', ["North is as good as anything, so let's head that way."]);
  answers('n. s', /^That is the spirit/, ['ok']);
});

describe('a journey to a known place', () => {
  it('passes through a new place with nothing in it', () => {
    const { made, reply } = after('n. talk. talk. talk. s', 'go to the oak');
    expect(made).toBe('west, west');
    expect(reply.text).toContain('Silver Mine');
  });

  it('pauses at a new place with somebody in it', () => {
    const { match, reply } = after('w. w. talk. talk. talk. e. s. talk. talk. s. e', 'go to ridge');
    expect([match.view.here.id, reply.text]).toEqual([
      'pines',
      expect.stringContaining('You pause'),
    ]);
  });
});

describe('a companion is not what every pronoun means', () => {
  does(`${withFox}. w. w`, 'ask shield', ['ask him about the shield']);
  does(withFox, 'light lantern', ['light it']);
  answers(withFox, /one ear/, ['pet her', 'pet it']);
  answers(withFox, /^(?!The fox)/, ['this place is so creepy']);
});
