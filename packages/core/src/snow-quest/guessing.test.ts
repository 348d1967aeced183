import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { after, answers, does, inFight, offers, withBestGear } from '../../test/snow-quest.js';

const withBell = 'take all. w. w. s. dig. n';
const inStorm = `n${'. z'.repeat(17)}`;

describe('a clause that comes to nothing does not stop the command beside it', () => {
  does('', 'north', [
    "Wish me luck! I'm heading north.",
    "Hello, is anybody home? I'll go north.",
    "Fair enough, I'll keep an eye out for a sword. Let's go north.",
    "Shoot, I need a sword. Let's go north.",
    'I have fear but I go north',
    'is too cold, I go north',
    'why I stopped? go north',
    'no, not for you! go north',
    'Right then, north',
    'wait no go north',
    "Speak of the devil! I'll go north.",
    'Silly me, I left the sword behind. Please go north.',
  ]);
  does('take axe', 'north', ['pick up the axe and go north']);
  does(inFight, 'dodge', ["Whoa! I'm going to jump out of the way!", 'aaah jump out of the way']);
  does('take cheese. s', 'give cheese fox', [
    'Here you go, little fox, have some cheese.',
    'Here you go, little buddy, have the cheese.',
    'he looks hungry give him some cheese',
  ]);
  does('take all. e', 'fish', ['chop a hole and try my luck at fishing']);
  answers('', /^I don't know the word "yeet". Nothing has been done/, [
    'yeet the moon. take xyzzyx. go north',
  ]);
});

describe('a reason is never carried out, but says what "it" and "there" are', () => {
  does('', 'take axe', [
    "An axe will come in handy, so I'll take that along.",
    "I never say no to a free axe, so I'll take it.",
  ]);
  does('n. s', 'north', ["The spring is just north of here, so let's go there."]);
  answers('n. s', /./, ["Since the spring is so near, why don't we go have a peek at it?"]);
  does('', 'take axe, north', ["I'll grab the axe, it might come in handy, so let's go north"]);
  does('', 'north', ["I don't like the sound of that, so let's go north"]);

  offers('n. n', 'south', ["I'd hate to stay and attack it, so I'll go south"]);
  answers('', /^You cannot take/, ["That harness looks nice and strong, so I'll take it"]);
  does('', 'east', ["I'd hate to go north, so I'll go east"]);
});

describe('where grammar leads nowhere, the gist is taken', () => {
  does('', 'take axe', ['Woohoo, that axe is mine!', 'swipe axe']);
  offers('', 'take axe', ['i mean the axe', 'yay axe', 'axe']);
  does(withBell, 'give bell tinker', [
    'look pim i found your bell',
    'Pim, I found your bell, take it',

    "Here's your bell, Pim, dug it up myself!",
  ]);
  does(withBestGear.replace(/\. sharpen.*/, ''), 'sharpen', [
    "Let's put a good edge on this sword.",
    'First I had better sharpen my sword.',
    "I'll give my sword a good sharpening.",
  ]);
  does('take all. e', 'fish', ['I open the ice with the axe']);
  does('take rope. s. w', 'climb', ['I climb in the tower with the rope']);
  does('n. s', 'north', [
    'spring',

    "let's stop by the hot spring",
    'run away to the spring',
    'pay Osk a visit',
  ]);
  does('n. s', 'north', ['duck into the spring']);
  does(inFight, 'attack', [
    'let it have it right in the ribs',
    'I put the sword in his side',
    'I give him the last hit',
  ]);
  offers(inFight, 'attack', ['throat again']);
  does(inFight, 'dodge', ['I go out of his way', "I'm trying to dodge it"]);
});

describe('no gist is taken from a question, a description or a fear', () => {
  answers('n. s', /./, [
    'the spring is lovely',
    'why would I go to the spring',
    'he went to the spring',
    'the axe looks heavy to me',
    "I'm afraid to go to the spring",
  ]);
  answers(withBell, /./, ["I won't give you your bell", 'whose bell is this']);
  answers(inFight, /./, ['what a big throat', "I can't reach its throat"]);
});

describe('a walk goes on from what was said before', () => {
  does('n', 'north', ['keep going', 'I continue to walk', 'on', 'move along']);
  does('n', 'south', ['I return back', 'go back the way I came', 'go back out']);
  does('n. s. where is the spring', 'north', ['go', 'go there', 'ya go there', 'take me there']);
});

describe('a blizzard is waited out only in the warm', () => {
  it.each(['hide in here until the storm stops', 'sleep til storms over', 'wait out the storm'])(
    '%s',
    (line) => {
      expect(after(inStorm, line).reply.text).toContain('blows itself out');
    },
  );
  answers('', /^You would freeze/, ['wait until the storm is over']);
  answers('n', /^There is no blizzard/, ['wait until the storm is over']);
});

describe('a question about something here is answered about it', () => {
  answers('e. s', /^"Gone south/, ['what says the note?', 'what is written in the note?']);
  answers('', /seed catalogues/, [
    'Is there anything left in the mailbag?',
    'anything in the mailbag?',
  ]);
  answers('n. n. w. w', /midsummer/, ["What lovely stones! I'll take a good look at them."]);
  answers('', /^You have yet to go/, ['where can i go', 'Which ways can I go from here?']);
  answers('', /^Not yet/, ['am i ready to fight?']);
  answers('e. ask about coat', /^"Got a spare coat/, ['can i have one of ur coats']);
});

describe('what is done already is not guessed at again', () => {
  does('take all. s. feed fox cheese. n. e', 'fish', ['break ice then fish']);
  answers('take all. s. chop', /^One bundle/, ['cut more wood, please, and look']);
});

describe('a way out is not asked about beside a walk', () => {
  does('w', 'north', ['go outside and go north', 'Get me out of here and go north']);
  does('take letter. n. s', 'north, give letter hermit', [
    "I must bring the letter to Osk, let's go there",
  ]);
  does(inFight, 'dodge', ["I'm getting out of the way!", 'I escape from his horns']);
  does(inFight, 'attack', ['take that you big meanie']);
  answers(inFight, /./, ['This one is for my sledge!']);
});

describe('a stray word leads nobody astray', () => {
  does('w. w. s. n. e. e. where is the mine', 'west', ['Very well, I shall walk there']);
  answers('take axe', /./, [`${'snow snow '.repeat(20)}drop the axe`]);
  answers('e. talk. talk. talk', /^"Said my piece/, ['go on']);

  answers('n', /./, ['a hermit about sword']);
  answers('', /^Made for firewood/, ['explain the axe']);
  does('', 'take axe', ['get me the axe']);
  does(`${inFight}. dodge`, 'attack', ['again stab']);
  answers('take letter. w. w', /^You see no man/, ['give the old man his letter']);

  does('w. w. talk. e. s', 'ask riddle', ['Mister raven, give me back the bell of Pim']);
});

describe('a word that makes sense is not respelled', () => {
  answers('', /^(?!.*Taking that)/s, [
    'That could come in handy',
    'Whoa!',
    'see whether it is deep',
  ]);
  does('', 'take tinderbox', ['get the shiny box']);
});

describe('a word that was cut short on purpose is not asked about', () => {
  does('', 'south', ['sth', 'go sth', 'goin south', 'headin sth']);
  does('', 'take axe, north', ['tk axe thn n', 'take axe n go nrth']);
  does('n', 'north', ['keep movin', 'cont', 'yikes nope keep movin', 'press on', "don't stop"]);
  does('take cheese. s', 'give cheese fox', ['giv fox cheese', 'aww giv her the cheese']);
  does(inFight, 'block', ['blk', 'blck it']);
  answers('take axe', /^You have the axe/, ['wat am i carryin']);
});

describe('what a line rules out is left alone', () => {
  does('take all. s', 'give cheese fox', [
    'Give her the cheese, but not the biscuits',
    'give the fox cheese not biscuits',
    'give him the cheese hes hungry',
  ]);
  does(inFight, 'block', [
    'I know this one by now. Block it.',
    'Here comes that paw again, shield up!',
    'that paw is huge, block',
  ]);
  does('', 'take axe', ['take the axe but not the rope']);
  answers('', /^Made for firewood/, ['examine the axe, not the rope']);
  answers('', /^(?!.*music)/s, ["I don't like the sound of that"]);
  answers('n. n. w. where is the spring', /./, ["I'm going to have a go!"]);
});

describe('a command is heard with no comma before it', () => {
  does('', 'east', [
    'dont hav a shovel lets try east',
    'thx bye head east',
    'k then go east',
    'nvm go east',
  ]);
  does('take tinderbox', 'take lantern, light lantern', [
    'get lantern turn it on',
    'take the lantern and get it lit',
    'take lantern then lite it',
  ]);
  does('take axe. s. n', 'south, chop', ['goto pines chop wood', 'go 2 the pines chop wood']);
  does('n. s', 'north', ['I am cold so I go to the spring', 'that norty bird! go to the spring']);
  answers('take all. s', /./, ['see the fox eat the cheese']);
  does('n. s', 'north', ['k spring first', 'im freezing go somewhere warm', 'go warm up']);
  does('', 'wait', ['wait while I think', 'wait down here']);
  answers('', /^The axe: right here/, ['wait did i get the axe']);
  answers('', /^Nobody that you have met/, ['wait who is the fox']);
  answers('', /^A fair question/, ['wait why is it cold']);
  answers('', /^Take what is lying here/, ['wait which way now', 'shoot which way now']);
  answers('', /^Made for firewood/, ['wait does the axe work']);
  answers('', /you do no such thing/, ['wait dont go north']);
  it('does both halves of "take rope read sledge"', () => {
    const { made, reply } = after('', 'take rope read sledge');
    expect([made, reply.text]).toEqual(['take rope', expect.stringContaining('Eleven years')]);
  });
});

describe('a typo does not hide what a sentence is about', () => {
  does('n', 'ask monster', ['how do i beat the monstar']);
  does('w. w', 'ask lantern', ['wheres the lanten pim', 'were do i get a lanten']);
  does('', 'take shovel', ['pull the shuvel out']);
});

describe('an errand begins with its walk', () => {
  does(`${withBell}. e`, 'west, give bell tinker', ['now bring pim his bell back']);
  does('e. w', 'east', ['goto lake']);
  offers('e. w', 'east', ["I'm off to see Brenna about that coat"]);
});

it('makes no move from a negated clause, and keeps its doubts to itself', () => {
  const words =
    'take go give attack north to the axe it bell pim spring dig light fire your here sword'.split(
      ' ',
    );
  const clause = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 6 });
  const property = fc.property(fc.constantFrom('', withBell, inFight), clause, (before, picked) => {
    const { made, reply } = after(before, `I don't ${picked.join(' ')}`);
    expect([made, 'weakness' in reply]).toEqual(['', false]);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

describe('an afterthought ends at its comma', () => {
  does('', 'take axe, north', ['take the axe because it is sharp, go north']);
  does('', 'west', ['ill come back later, go west']);
  answers('', /./, ["I'll come back when I've found one, and go west for now."]);
});

describe('a remark does not stand in for the order beside it', () => {
  does(inFight, 'block', ['No dodging this time. Up goes my shield!', 'blok']);
  offers(inFight, 'block', ["Stay behind me, I'm going to block this one."]);
  does(inFight, 'dodge', ["Those horns look nasty. I'll try to dodge them.", 'dodgeee']);

  does(`${inFight}. block`, 'dodge', ['again?? sidestep']);
  does(inFight, 'flee', ['run for my life', 'its too big im running away', 'runaway']);
  does('', 'north', ['Just in time! Go north.', "She'll be thrilled. Let's go north.", 'brb. n']);
  does('', 'take axe', ['I bend down and take the axe.']);
  answers('', /./, ['no way am i going west']);
});

describe('a harmless refusal is given, and the line goes on', () => {
  it.each([
    ['take the harness and go north', 'You cannot take the harness'],
    ['take cheese. eat it. n', 'full health'],
  ])('%s', (line, refusal) => {
    const { made, reply } = after('', line);
    expect(made).toMatch(/north$/);
    expect(reply.text).toContain(refusal);
  });

  it('answers an idle wish or a question that ends a line', () => {
    expect(after('', 'take the axe and have a swim').reply.text).toContain('Getting wet');
    expect(after('', 'take the axe. any shield here?').reply.text).toContain('find the shield');
  });
});

describe('what somebody is told is heard as a question to them', () => {
  answers('w. w', /./, [
    'yo pim osk sent me, need a shield',
    'hi pim osk says you got a shield for me',
  ]);
  does('w. w', 'ask lantern', ["You don't happen to know where I could find a lantern?"]);
  does('w. w', 'talk tinker', ['have a word with Pim']);
  does('w. w', 'ask shovel, ask lantern', ['where can I find a lantern and a shovel?']);
});

describe('a verb that says little leaves the rest to say it', () => {
  does('take all. w. w. s', 'dig', ['start digging']);
  does('take all. w', 'light lantern', ['fire up the lantern', 'get the lantern going']);
  does('take all. w. light lantern', 'take shield', ['take']);
  does(`${inFight}. wait. flee`, 'eat biscuits', ['have a biscuit']);
  does(`${inFight}. dodge`, 'attack', ['I put the sword in his stomach']);
  does('', 'take axe, take rope', ['take both the axe and the rope']);

  offers('', 'take axe, take rope, north', ['axe and rope then north']);
});
