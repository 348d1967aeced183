import { describe, expect, it } from 'vitest';
import { after, answers, does, inFight, offers, withFox } from '../../test/snow-quest.js';

const pastTheWell = 'take all. w. w. talk. s. n';
const withFish = 'take all. e. talk. fish. w';

describe('a deed that names a known place is done there', () => {
  does(pastTheWell, 'south, dig', ['dig at the well', 'go dig at the well']);
  offers(pastTheWell, 'south, dig', [
    "We're off to the well to dig up the bell.",
    'go to the well to dig',
  ]);
  does('take all. e. w', 'east, fish', ['lets go fishing at the lake', 'go fishing']);
  does('n. s', 'north', ['warm up in the spring', 'i want to see the spring']);
  answers('n. s', /./, ['look at the spring', 'what is in the spring']);

  offers('n. s', 'take axe', ['take the axe from the spring']);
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
  does('take all. e. talk. fish', 'give fish trapper', ['buy the coat with the fish']);
  offers('take all. e. talk. fish', 'give fish trapper', ['can i have the coat now']);
});

describe('the name of a known place is a walk', () => {
  does('n. s', 'north', ['hot spring', 'spring next', 'now osks place', 'i said spring', 'c2']);
  does('n. s', 'take axe, north', ['take axe. hot spring', 'grab axe, then spring']);
  does('take all. s. n', 'south, chop', ['pines, chop wood', 'pines n chop wood']);
  does('n. s', 'take axe', ['Aha, a hot spring! Take the axe.']);

  offers('w. e', 'take axe', ['AN AXE! mine mine mine']);
  answers('n. s', /^Make for the Hot Spring/, ['in which place is the spring']);
});

describe('a way that was just given can be agreed to', () => {
  does('n. s. where is the spring', 'north', ['ok', 'yes', 'yes do that', 'resume']);
  does('look east', 'east', ["Yes, let's walk there"]);

  offers('', 'north', ["North is as good as anything, so let's head that way."]);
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

describe('a deed is never done short of where it was meant for', () => {
  const withWood = 'take all. s. chop. n. e. w';
  does(withWood, 'east, light fire', [
    "Let's carry this over to the lake and build a fire.",
    'take the firewood to the lake, light a fire',
  ]);
  does('e. w', 'take axe, east', ['take the axe and go to the lake', 'take axe n run to the lake']);
  answers(withWood, /could not fit "swing"[^]*Not done/, [
    'go to the tree with the swing and light a fire',
  ]);

  it('seeks a thing where its owner is', () => {
    const { made, reply } = after('e. talk. w', 'go get the coat from brenna');
    expect([made, reply.text]).toEqual(['east', expect.stringContaining('belongs to Brenna')]);
  });

  it('says so when the walk to it is cut short', () => {
    const before = 'n. talk. talk. talk. n. w. w. s. s. talk. talk. talk. n. n. e. e. e. e';
    const { made, reply } = after(before, 'go get the axe');
    expect(made).not.toContain('take');
    expect(reply.text).toMatch(/You pause on the way[^]*Not done/);
  });
});

describe('a word that is also a way is no walk', () => {
  does('look at axe', 'take axe, east', ['take it n go east']);
  does('w. e', 'take axe', ['take axe!! mine']);
  it('takes "n" for "and" before a question', () => {
    expect(after('n. talk', 'n a coat?').made).not.toContain('north');
  });
  does(inFight, 'attack', ['I run to his throat', 'I attack another time', 'hit it one more time']);
  does(inFight, 'flee', ['run for it', 'run away from it']);
  does(inFight, 'dodge', ['run to the side']);
});

describe('a walk that is announced is made', () => {
  does('n. s', 'north', ["I'm warm now, so off we go to the spring.", 'spring nxt']);
  offers('n. s', 'north', ['Snowdrop and I are going to the spring.']);
  it('goes to what was just said to be needed', () => {
    expect(after('take all. light lantern. w. e', 'i need the shield, take me to it').made).toBe(
      'west',
    );
  });
  does('n. n. s. s. where is the lair', 'north, north, wait', ['keep going im waiting there']);

  does(pastTheWell, 'south, dig', ["Next stop is the well, where I'm going to dig."]);
});

describe('a remark does not drown the question beside it', () => {
  answers('', /^You could chop/, ['oh no i forgot. chop up the sledge']);
  answers('', /^Not yet/, ["Do you think I'm ready to face the Rimefang now?"]);
  answers('take all', /You have yet to go/, ['what do i have to do next i forgot']);
  answers('take all', /in your backpack/, ['am i wearing the rope']);
  answers(withFox, /one ear/, ["Who's a good girl, then?"]);
  answers(withFox, /^A good name/, ['im gonna call the fox snowy']);
  it('answers about shelter after a deed', () => {
    const { reply } = after('', 'I take the axe. Is possible to go inside the sledge?');
    expect(reply.text).toMatch(/axe[^]*no way in/);
  });
  it('offers to take a move back', () => {
    const { match, send } = after('n', 'Oh no! Can I take that back?');
    expect(match.view.turns).toBe(1);
    send('yes');
    expect(match.view.turns).toBe(0);
  });
});

describe('a place that is to be left or shunned is never walked to', () => {
  answers('n. s', /no such thing/, ['stay away from the spring', 'hands off the axe']);
  answers('n. s', /^Which way will you leave/, [
    'walk away from the spring',
    'go away from north',
    'run from the spring',
  ]);
  answers('n. s', /^Nothing is chasing you/, [
    'get away from the spring',
    'escape from the spring',
  ]);
  answers('n. s', /^Quite so/, ['i hate the spring']);
  does('n. s', 'south', ['keep away from the spring and go south', 'stop digging and go south']);
  does('n. s', 'north', ['go from the sledge to the spring', 'go from here north']);
  offers('n. s', 'north', ["it's time we went north"]);
  does(inFight, 'dodge', ['avoid it', 'stay away from it', 'stay clear of the horns']);
  does(inFight, 'flee', ['run from it', 'walk away from it']);
});

describe('"again" repeats a move only if nothing new follows it', () => {
  answers('w', /^Thick as felt/, ['again dark!']);
  answers('w', /You are warm/, ['again it is cold']);
  does('w', 'west', ['again please', 'again harder', 'g g g']);
  does('w', 'east', ['again east']);
  offers('w', 'east', ['repeat g east']);
});
