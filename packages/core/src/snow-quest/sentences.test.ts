import { describe, expect, it } from 'vitest';
import { after, offers, saveOf, session, valley, withBestGear } from '../../test/snow-quest.js';

describe('a walk', () => {
  it.each([
    ['go 2 west', 'west, west'],
    ['go west twice', 'west, west'],
    ['w w', 'west, west'],
    ['n e s w', 'north, east, south, west'],
    ['1 north and 2 west', 'north, west, west'],
    ['go 1 north and 2 west', 'north, west, west'],
    ['1 north, 2 west', 'north, west, west'],
    ['1 north then 2 west', 'north, west, west'],
    ['north 1 west 2', 'north, west, west'],
    ['2 south 1 east', 'south, south, east'],
    ['2s 1e', 'south, south, east'],
    ['west x2', 'west, west'],
    ['two steps east', 'east, east'],
    ['walk two squares to the east', 'east, east'],
    ['take two steps south', 'south, south'],
    ['go south two times', 'south, south'],
    ['south twice and west once', 'south, south, west'],
    ['move 2 north', 'north, north'],
    ["let's head two north and one east", 'north, north, east'],
    ['go north and east', 'north, east'],
    ['go back south', 'south'],
    ['go north, not south', 'north'],
    ['go north to see what is there', 'north'],
    ['go 0 north', ''],
  ])('%s', (line, steps) => {
    expect(after('', line).made).toBe(steps);
  });

  it('follows a lead as the game words it', () => {
    const { send, run, match } = session();
    run('e. talk. talk');
    const [, way] = /fox at the Black Pines \(C4, (.+?)\)/.exec(send('ask about fox').text);
    run(way);
    expect(match.view.here.id).toBe('pines');
  });

  it('tells each new place in full, and only names the old', () => {
    expect(after('', '2 north').reply.text).toMatch(/Steam rolls.*Icicles hang/s);
    expect(after('e. w', '2 east').reply.text).toMatch(
      /^You go by way of the Frozen Lake.*Orchard/s,
    );
  });

  it.each(['go 3 west', 'w w w', '999999999999 west'])('%s stops at the edge', (line) => {
    const { made, reply } = after('', line);
    expect([made, reply.problem]).toEqual(['west, west', 'refused']);
    expect(reply.text).toMatch(/Split Oak.*ice cliffs/s);
  });

  it.each([
    [5, /started to shiver/],
    [9, /cannot feel your hands/],
  ])('after %i turns outdoors, stops at the warning and can go on', (turns, warning) => {
    const { made, reply, run, match } = after(
      Array(turns).fill('z').join('. '),
      '1 south and 1 east',
    );
    expect(made).toBe('south');
    expect(reply.text).toMatch(warning);
    run('continue');
    expect(match.view.here.id).toBe('cabin');
  });

  it('does not name a place that is not yet on the map', () => {
    expect(after('', 'go to a1').reply.text).not.toContain('Stones');
  });

  it.each([
    ['go to sledge', 'e. e'],
    ['2 west', 'e. e'],
    ['go back', 'e'],
    ['light lantern', 'look'],
    ['wait until the storm is over', `n${'. z'.repeat(17)}`],
  ])('%s ends though a listener undoes each move', (line, before) => {
    const { run, send, match } = session();
    run(before);
    const { turns } = match.view;
    match.subscribe(({ type }) => type === 'play' && match.undo());
    expect(send(line).text).not.toBe('');
    expect(match.view.turns).toBe(turns);
  });
});

describe('the riddle', () => {
  function guess(bell, line) {
    const game = session();
    game.match.load(saveOf(valley({ things: { bell } })));
    game.run('s. w. talk');
    return game.run(line).text;
  }
  const forms = [
    ...['_', 'a _', 'the _', 'A _!', 'the answer is a _', 'is it a _?', "it's a _", 'it is the _'],
    ...['I think it is a _', 'my guess is _', 'I guess a _', 'maybe a _?', 'could it be a _?'],
    ...[
      'answer _',
      'answer: _',
      'say "_"',
      'hmm, is it the _?',
      'oh I know! a _!',
      'raven, it is a _',
    ],
    ...['that must be a _', 'say _ to raven'],
  ];

  it.each(forms)('takes %s as an answer, right or wrong', (form) => {
    expect(guess('scarecrow', form.replace('_', 'scarecrow'))).toMatch(/^"Clever pet/);
    for (const wrong of ['snowman', 'ship', 'giraffe'])
      expect(guess('scarecrow', form.replace('_', wrong)), wrong).toMatch(/Wrong/);
  });

  it.each([
    ['well', 'well'],
    ['well', 'wishing well'],
    ['well', 'tell raven it is a well'],
    ['stones', 'standing stones'],
    ['stones', 'a stone circle'],
    ['ship', 'boat'],
    ['ship', 'how about a ship?'],
    ['mill', 'a windmill'],
    ['bridge', "Well, I think it's a bridge"],
  ])('takes the %s as "%s"', (bell, line) => {
    expect(guess(bell, line)).toMatch(/^"Clever pet/);
  });

  it.each(['what now', 'look', 'raven', 'ask about monster', 'n'])(
    'takes %s for no guess',
    (line) => {
      expect(guess('well', line)).not.toMatch(/Wrong|Clever/);
    },
  );
});

describe('a negation', () => {
  it.each([
    ...[
      "don't go north",
      "don't wake the beast",
      'do not attack',
      'dont go south',
      'never wake it',
    ],
    ...["I don't want to fight", "let's not wake it", "I'd better not attack", "I won't attack it"],
    ...["please don't go south", 'I do not go south', 'leave it alone'],
    ...['avoid waking the beast', 'stop attacking', 'I refuse to attack', 'ignore the beast'],
    ...[
      'stay away from it',
      'keep away from south',
      'steer clear of the spring',
      'forget the beast',
    ],
    ...["I shouldn't wake the monster", "I don't think I'll attack", 'do NOT poke the monster!'],
  ])('%s is agreed to, and nothing is done', (line) => {
    const { made, reply } = after('n. n', line);
    expect([made, reply.text]).toEqual(['', 'Very well: you do no such thing.']);
  });

  it.each([
    ["don't go north, go south", 'south'],
    ["don't take the axe and go south", ''],
    ["take the axe but don't go north", 'take axe'],
    ['take the axe but not the rope', 'take axe'],
    ["don't forget to take the rope", 'take rope'],
    ["why don't we go east", 'east'],
    ['should I go north?', ''],
    ["I don't know what to do", ''],
  ])('%s does %j', (line, moves) => {
    expect(after('', line).made).toBe(moves);
  });
});

describe('in a fight', () => {
  it.each([
    ...['hold up shield', 'put up my shield', 'hold my shield up', 'lift the shield', 'shield up'],
    ...[
      'shield!',
      'use shield',
      'get behind the shield',
      'bring up my shield',
      'defend with shield',
    ],
    ...[
      'take out shield',
      'crouch behind my shield',
      'I block it with my shield',
      'protect myself',
    ],
  ])('%s blocks', (line) => {
    expect(after(`${withBestGear}. wake it`, line).made).toBe('block');
  });

  it.each([
    ['hit its leg', 'attack'],
    ['swing my sword at it', 'attack'],
    ['use sword', 'attack'],
    ['jump left', 'dodge'],
    ['I am dodging', 'dodge'],
    ['look at my shield', ''],
    ['drop shield', ''],
    ["don't use the shield", ''],
  ])('%s does %j', (line, moves) => {
    expect(after(`${withBestGear}. wake it`, line).made).toBe(moves);
  });
});

describe('talk of the game itself', () => {
  it.each([
    ...['start a new game', 'new game', 'begin again', 'start over', 'start the game again'],
    ...['I want to start from the beginning', 'play another game', 'can we play again?'],
  ])('%s offers to restart', (line) => {
    expect(after('n', line).reply.text).toMatch(/^Start this valley again/);
  });

  it.each([
    ['turn off the music', 'off'],
    ['turn the music off', 'off'],
    ['stop the music please', 'off'],
    ['mute', 'off'],
    ['no sound', 'off'],
    ['music on', 'on'],
    ['play some music', 'on'],
    ['turn on the sound', 'on'],
    ['turn the sound off', 'off'],
  ])('%s turns the music %s', (line, music) => {
    expect(after('', line).reply).toEqual({ music, text: `You turn the music ${music}.` });
  });

  it.each([
    ['turn the volume up', 'up'],
    ['louder please', 'up'],
    ['turn the volume down', 'down'],
    ['turn down the music', 'down'],
  ])('%s turns the volume %s', (line, volume) => {
    expect(after('', line).reply).toEqual({ volume, text: `You turn the volume ${volume}.` });
  });

  it.each([
    ['take a look at the map', 'map'],
    ['have a quick look at my map', 'map'],
    ['let me see the map', 'map'],
    ['show me the map', 'map'],
    ['open map', 'map'],
    ['where is the map', 'map'],
    ['take a peek in my backpack', 'inventory'],
    ['look in my bag', 'inventory'],
    ['read my journal', 'journal'],
    ["what's my score?", 'score'],
    ['check my health', 'status'],
    ['can I have a hint', 'hint'],
    ['take a look around', 'look'],
    ['take a look at the axe', 'x axe'],
  ])('%s is %s', (line, plain) => {
    expect(after('', line).reply).toEqual(after('', plain).reply);
  });

  it.each(['save. n', 'restore, then n', 'take sword. n', 'restart. n'])(
    '%s says what was not done',
    (line) => {
      const { made, reply } = after('take axe', line);
      expect(made).toBe('');
      expect(reply.text).toMatch(/\(Not done: "n"\.\)$/);
    },
  );
});

describe('no act that was not asked for', () => {
  it.each([
    ['yes please', 0],
    ['yes, restart', 0],
    ['yeah I do', 0],
    ['ok, go north', 2],
    ['ok go north', 2],
    ['no', 1],
  ])('when asked whether to restart, "%s" leaves %i turns', (line, turns) => {
    expect(after('take axe. restart', line).match.view.turns).toBe(turns);
  });

  it.each([
    ['take letter', 'use letter', /^The letter is for giving/],
    ['take all. w. w. s. dig', 'use bell', /^The silver bell is for giving/],
    ['take letter', 'exit letter', /Which way will you leave/],
    ['take letter', 'out letter', /Which way will you leave/],
    ['take letter. n', 'leave the hermit', /Which way will you leave/],
    [withBestGear, "I'm too scared to wake it", /./],
    ['', 'x affronted', /don't know the word "affronted"/],
    ['', 'x scenery', /don't know the word "scenery"/],
    ['', 'x weathered', /no such thing/],
  ])('after "%s", %s', (before, line, answer) => {
    const { made, reply } = after(before, line);
    expect([made, reply.text]).toEqual(['', expect.stringMatching(answer)]);
  });
});

describe('shelter and trails', () => {
  it.each([
    ['n. n. e', 'go inside the ship', /no shelter\. The nearest warmth is/],
    ['n. n. e', 'climb aboard', /no shelter/],
    ['n. n. e', 'hide in the ship', /no shelter/],
    ['n. n. e', 'get into the boat', /no shelter/],
    ['n. n. e', 'take shelter', /no shelter/],
    ['e. s', 'go inside the cabin', /inside already, and out of the cold/],
    ['e. s', 'go in', /inside already/],
    ['n', 'enter the spring', /as warm here/],
    ['e. s. n', 'go into the cabin', /^Log Cabin/],
    ['', 'go somewhere warm', /^Hot Spring/],
    ['', 'follow the claw marks', /follow the marks, but the trail ends here/],
    ['', 'follow the dogs', /follow .*, but the trail ends here/],
    ['s. s', 'follow the hare tracks', /follow the tracks/],
    ['e', 'follow the footprints', /no trail to follow/],
    ['s', 'follow the fox', /fox is going nowhere/],
    ['take cheese. s. feed fox', 'follow the fox', /fox is following you/],
  ])('after "%s", %s', (before, line, answer) => {
    expect(after(before, line).reply.text).toMatch(answer);
  });
});

describe('other voices', () => {
  offers('', 'take axe, take rope', ['take the axe from the sledge and the rope']);
  offers('', 'take axe', ['rake axe']);
  offers('take axe', 'drop axe, north', ['dorp axe. n']);

  it.each([
    [
      '',
      "Okay, that looks grim. Let's grab the axe and the rope, and then head north.",
      'take axe, take rope, north',
    ],
    ['', "I'll take the axe because it might be useful", 'take axe'],
    ['', 'take the rope, it might come in handy', 'take rope'],
    ['', "Brr! I think I'd like to go east now", 'east'],
    ['', 'wow thats cold lets go north', 'north'],
    ['', 'go ahead and pick up the letter', 'take letter'],
    ['', 'take axe and sword and rope', 'take axe, take rope'],
    ['', 'grab all the stuff', expect.stringContaining('take cheese')],
    ['', 'I am taking the axe', 'take axe'],
    ['', 'i go to the north', 'north'],
    ['', 'I am going to take rope', 'take rope'],
    ['', 'I have to go south', 'south'],
    ['', 'i wanna go east', 'east'],
    ['', 'Right, off we go then. North!', 'north'],
    ['', 'I shall press on eastward', 'east'],
    ['', 'make my way north', 'north'],
    ['', 'onwards to the east', 'east'],
    ['', 'the lake is east', ''],
    ['', 'take axe n rope', 'take axe, take rope'],
    ['', 'take them', expect.stringContaining('take cheese')],
    ['n', 'Hello there, sir!', 'talk hermit'],
    ['n', 'listen to the hermit', 'talk hermit'],
    ['n', 'What else can you tell me?', 'talk hermit'],
    ['take all. e', "let's do some fishing", 'fish'],
    ['take all. e', 'go ice fishing', 'fish'],
    ['n. n', "I'm ready. Time to wake the beast!", 'attack'],
    ['', 'gonorth', 'north'],
    ['', 'fo north', 'north'],
    ['', 'takeall', expect.stringContaining('take cheese')],
    ['', 'pickup rope', 'take rope'],
    ['', 'take biskits', 'take biscuits'],
    ['', 'take lant', 'take lantern'],
    ['', 'can u take the axe pls', 'take axe'],
    ['take letter. n', 'give to him the letter', 'give letter hermit'],
    ['take letter. n', 'give lettr to hermit', 'give letter hermit'],
    ['take letter. n', 'give it to him', 'give letter hermit'],
    ['n', 'talk to the nice old man', 'talk hermit'],
    ['n', 'i want to tlak to him', 'talk hermit'],
    ['take cheese. s', 'Aww, poor fox! Give her the cheese.', 'give cheese fox'],
    ['take axe. s', 'chop with the axe', 'chop'],
    ['take all. s', 'use the axe on the branches', 'chop'],
    ['take all. s', 'cut wood and make a fire', 'chop, light fire'],
    ['take all', 'use tinderbox on lantern', 'light lantern'],
    ['take letter', 'leave the letter here', 'drop letter'],
  ])('after "%s", %s', (before, line, moves) => {
    expect(after(before, line).made).toEqual(moves);
  });
});

it('drops the rest of a line when a journey pauses, since it was meant for somewhere else', () => {
  const { made, reply } = after('take axe', 'go to a1, then drop the axe');
  expect([made, reply.text]).toEqual(['north', expect.stringContaining('Not done')]);
});
