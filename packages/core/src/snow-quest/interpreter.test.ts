import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createInterpreter } from '@games/core/snow-quest';
import { dealt, session, withBestGear } from '../../test/snow-quest.js';

describe('commands', () => {
  it.each([
    ...['pick up axe', 'pick axe up', 'pick the axe up', 'GET AXE.', 'grab axe'],
    ...[
      'I want to take the axe please',
      'can I take the hatchet?',
      'x axe. take it',
      'put axe in backpack',
    ],
  ])('%s takes the axe', (command) => {
    const { send, backpack } = session();
    expect(send(command).problem).toBeUndefined();
    expect(backpack()).toEqual(['axe']);
  });

  it.each([
    'n',
    'north',
    'go north',
    'walk to the north',
    'head n',
    "let's go north",
    'move north',
    'go to c2',
  ])('%s walks north', (command) => {
    const { send, match } = session();
    const reply = send(command);
    expect(match.view.position).toEqual({ x: 2, y: 1 });
    expect(reply).toMatchObject({ art: match.view.here.art, artKind: 'scene' });
    expect(reply.text).toContain('Steam rolls');
  });

  it.each([
    ['take axe and rope', ['axe', 'rope']],
    ['take axe, rope, and the fishing line', ['axe', 'rope', 'line']],
    ['take all. drop all except axe', ['axe']],
    ['take everything then drop all but the axe and the rope', ['axe', 'rope']],
    ['take all food', ['biscuits', 'cheese']],
    ['take axe and drop it', []],
    ['take axe. drop all except sword', ['axe']],
    ['take axe. take sword. take rope', ['axe']],
    ['light lantern', ['tinderbox', 'lantern']],
    ['take axe and line. e. use line. give the trapper the fish', ['axe', 'line', 'coat']],
    ['take axe and line. e. get fish. trade fish for coat', ['axe', 'line', 'coat']],
    ['take axe. s. cut the branches with the axe', ['axe', 'firewood']],
    ['take letter. n. give letter to old man', []],
  ])('%s leaves %j in the backpack', (line, expected) => {
    const { send, backpack } = session();
    send(line);
    expect(backpack()).toEqual(expected);
  });

  it.each([
    ['n. e. look', 'statue'],
    ['n then e', 'statue'],
    ['n, e', 'statue'],
    ['n. again', 'lair'],
    ['n. n. n. e', 'lair'],
    ['e. go back', 'sledge'],
    ['n. e. go to the sledge', 'sledge'],
  ])('%s ends at the %s', (line, place) => {
    const { send, match } = session();
    send(line);
    expect(match.view.here.id).toBe(place);
  });

  it('stops a chain at a warning, before any harm', () => {
    const { send, match } = session();
    expect(send('z. '.repeat(30)).text).toContain('You stop there');
    expect(match.view.health).toBe(3);
    send('n. n. attack. attack. attack. attack');
    expect(match.view).toMatchObject({ health: 3, fight: { strength: 10 } });
  });

  it.each([
    ['ask hermit about monster', /sleeps at the Rimefang's Lair \(C1, 1 north\)/],
    ['ask about the sword', /Blue Glacier/],
    ['hermit, tell me about yourself', /^"There was a disagreement/],
    ['ask him about turnips', /not on the examination/],
    ['hello', /Osk, hermit/],
  ])('%s gets an answer', (line, answer) => {
    expect(session().run(`n. ${line}`).text).toMatch(answer);
  });

  it.each([
    ['kill it', 'attack'],
    ['jump out of the way', 'dodge'],
    ['hide behind my shield', 'block'],
    ['raise the shield', 'block'],
    ['run away', 'flee'],
    ['take sword', undefined],
  ])('in a fight, %s means %s', (line, verb) => {
    const { run, send, match } = session();
    run(`${withBestGear}. x sword. wake it`);
    const { turns } = match.view;
    send(line);
    expect(match.history[turns]?.move.verb).toBe(verb);
  });

  it.each([
    ['ask brenna about fish', 'Brenna the trapper is not here.'],
    ['sneak past the sledge', 'You go on tiptoe. The snow squeaks anyway.'],
    [
      'take cheese. s. feed fox. talk to fox',
      'The fox tilts her head, and listens better than most.',
    ],
    ['n. warm up by the water', 'It is warm right here.'],
  ])('%s is answered in kind', (line, answer) => {
    const { send } = session();
    expect(line.split('. ').map(send).at(-1).text).toBe(answer);
  });

  it('gives each verb its own reply', () => {
    const verbs =
      'push pull turn touch rub smell lick shake knock open close unlock climb burn break kiss wear'.split(
        ' ',
      );
    const { send } = session();
    expect(new Set(verbs.map((verb) => send(`${verb} sledge`).text)).size).toBe(verbs.length);
  });
});

describe('questions', () => {
  it.each([
    ['take', 'incomplete', 'What do you want to take?', 'axe', ['axe']],
    ['pick up', 'incomplete', 'What do you want to pick up?', 'the axe and rope', ['axe', 'rope']],
    ['take it', 'incomplete', 'What do you mean by "it"?', 'rope', ['rope']],
    [
      'take food',
      'ambiguous',
      'Which do you mean: the biscuits or the cheese?',
      'cheese',
      ['cheese'],
    ],
    ['drop', 'incomplete', 'What do you want to drop?', 'take rope', ['rope']],
  ])('%s asks back, and uses the answer', (line, problem, text, answer, expected) => {
    const { send, backpack } = session();
    expect(send(line)).toMatchObject({ problem, text });
    send(answer);
    expect(backpack()).toEqual(expected);
  });

  it('restarts only after a yes', () => {
    const { send, match, interpreter } = session();
    send('take axe. restart. yes');
    expect(interpreter.suggestions().map(({ label }) => label)).toEqual(['Yes', 'No']);
    for (const line of ['no', 'yes', 'restart', 'look', 'yes', 'restrat']) send(line);
    expect(match.view.turns).toBe(1);
    expect(send('yes').text).toContain('ninth of June');
    expect(match.view.turns).toBe(0);
  });
});

describe('typos', () => {
  it.each([
    ['tkae axe', 'take axe'],
    ['nroth', 'north'],
    ['take lantren', 'take lantern'],
    ['go esat', 'go east'],
  ])('%s is taken as %s, and it says so', (typed, meant) => {
    const { send, match } = session();
    expect(send(typed)).toMatchObject({
      corrected: true,
      text: expect.stringContaining(`"${meant}"`),
    });
    expect(match.view.turns).toBe(1);
  });

  it.each([
    ['take axe', 'dorp axe'],
    ['take axe', 'udno'],
    ['n. n', 'atack monster'],
    ['n. n. attack', 'dodeg'],
    ['z. z. z. z. z. z. z. z. z. z', 'esat'],
  ])('after %s, %s is only offered', (before, typed) => {
    const { run, send, match } = session();
    run(before);
    const { view } = match;
    expect(send(typed).text).toContain('Did you mean');
    expect(match.view).toBe(view);
    send('yes');
    expect(match.view).not.toBe(view);
  });
});

describe('what costs nothing', () => {
  it.each([
    ['which way should I go', /somewhere new, go 1 north/],
    ['what do I do', /talk to everyone/],
    ["I'm stuck", /talk to everyone/],
    ['help', /Walk: north/],
    ['how do I play?', /Walk: north/],
    ['where am I', /Wrecked Sledge \(C3\)/],
    ['what am I carrying?', /empty/],
    ['how do I get warm', /Hot Spring/],
    ['look', /runners to the sky/],
    ['journal', /blank/],
    ['score', /0 of 100/],
    ['constructor', /don't know the word "constructor"/],
    ['take __proto__', /don't know the word/],
    ['', /Say what you want/],
    ['❄️🙂', /Say what you want/],
    ['<img src=x onerror=alert(1)>', /don't know the word "img"/],
    ['n '.repeat(501), /1,000 characters/],
  ])('%#: answers usefully', (line, answer) => {
    const { send, match } = session();
    expect(send(line).text).toMatch(answer);
    expect(match.history).toEqual([]);
  });

  it('draws the map as art, apart from the prose', () => {
    const { send, match } = session();
    const reply = send('map');
    expect(reply).toMatchObject({
      art: match.view.map,
      artDescription: match.view.mapDescription,
      artKind: 'map',
    });
    expect(reply.text).not.toContain('[@]');
  });

  it.each(['save', 'restore'])('leaves %s to the front end', (request) => {
    expect(session().send(request).request).toBe(request);
  });

  it('answers any text, at any point in a game', () => {
    const words =
      'take drop give ask go x put use feed show to with about all except and it him , . then the fish axe fox hermit ice fire lantern n yes again undo _ $& constructor tkae'.split(
        ' ',
      );
    const phrase = fc
      .array(fc.constantFrom(...words), { maxLength: 6 })
      .map((picked) => picked.join(' '));
    const lines = fc.array(fc.oneof(phrase, phrase, fc.string({ unit: 'binary' })), {
      minLength: 30,
    });
    const property = fc.property(fc.nat(), fc.nat(70), lines, (seed, turns, typed) => {
      const { match, interpreter, send } = dealt(seed);
      for (let turn = 0; turn < turns; turn++) match.play(match.hint());
      for (const line of typed) {
        expect(send(line).text).toMatch(/^(?!.*(undefined|\{place\}|\{it\}))\S/s);
        expect(interpreter.complete(line).length).toBeLessThanOrEqual(10);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

describe('every place', () => {
  /** Calls `look` at each of the 25 places, with a lit lantern and no fear of the cold. */
  function tour(look) {
    const { match } = session();
    for (let cell = 0; cell < 25; cell++) {
      const game = session();
      game.run('take lantern and tinderbox. light lantern');
      const [dx, dy] = [(cell % 5) - 2, Math.floor(cell / 5) - 2];
      game.send(
        `${(dx < 0 ? 'w.' : 'e.').repeat(Math.abs(dx))}${(dy < 0 ? 'n.' : 's.').repeat(Math.abs(dy))}`,
      );
      expect(game.match.view.here.id).toBe(match.setup.places[cell]);
      look(game);
    }
  }

  it('has its own prose, and art that fits a phone', () => {
    const seen = new Set();
    tour(({ send }) => {
      const { text, art, artDescription } = send('look');
      expect(art).toMatch(/^([ -~]{1,34}(\n|$)){1,7}$/);
      seen.add(text.split('\n')[1]).add(art).add(artDescription);
    });
    expect(seen.size).toBe(75);
  });

  it('lets each noun of its descriptions be examined, and the nouns of those', () => {
    const nounsIn = (text) =>
      [...text.matchAll(/\b(?:an?|the|its|your|of|[a-z]+ed) ([a-z]{4,})\b/gi)]
        .map(([, word]) => word)
        .filter(
          (word) =>
            !/^(that|this|with|from|into|onto|over|under|here|there|your|their|them|about|down|through|some|more|just|near|against|beside|around|inside|those|these|slowly)$/i.test(
              word,
            ),
        );
    tour(({ send }) => {
      for (const noun of nounsIn(send('look').text.split('\n\n').slice(0, -1).join(' '))) {
        const { problem, corrected, text } = send(`examine ${noun}`);
        expect([problem, corrected], `${noun}: ${text}`).toEqual([undefined, undefined]);
        for (const detail of nounsIn(text))
          expect(send(`examine ${detail}`).problem, detail).not.toBe('unknown-word');
      }
    });
  });

  it('offers only chips that work', () => {
    tour(({ interpreter, match, send }) => {
      const save = match.save();
      for (const { command } of interpreter.suggestions()) {
        expect(send(command).problem, command).toBeUndefined();
        match.load(save);
      }
    });
  });
});

describe('the interpreter', () => {
  it('gives hints that win when typed, and marks them', () => {
    const { send, match } = dealt(3);
    while (match.view.status === 'playing') {
      const { text, hinted } = send('hint');
      expect(hinted).toBe(true);
      expect(send(/Try "(.+)"/.exec(text)[1]).problem).toBeUndefined();
    }
    expect(match.view.status).toBe('won');
  });

  it('can have undo and hints turned off', () => {
    const { send, match, interpreter } = session(undefined, { undo: false, hint: false });
    send('take axe');
    expect([send('undo').problem, send('hint').problem, match.view.turns]).toEqual([
      'refused',
      'refused',
      1,
    ]);
    expect(send('help').text + JSON.stringify(interpreter.suggestions())).not.toMatch(/undo|hint/);
  });

  it('hands its memory on as plain JSON, and ignores a damaged one', () => {
    const { send, match, interpreter, backpack } = session();
    send('x rope. take');
    createInterpreter(match, JSON.parse(JSON.stringify(interpreter.memory))).send('it');
    expect(backpack()).toEqual(['rope']);
    expect(createInterpreter(match, { it: 7, junk: 'x' }).memory).toEqual({});
  });

  it.each([
    ['undo', (match) => match.undo()],
    ['load', (match) => match.load(match.save())],
    ['restart', (match) => match.restart()],
  ])('forgets after a direct %s, and follows the match', (_, change) => {
    const { send, match, interpreter } = session();
    send('take axe. n. drop');
    expect(interpreter.memory).toMatchObject({ it: 'axe', question: 'drop _' });
    change(match);
    expect(interpreter.memory).toEqual({});
    expect(send('look').text).toContain(match.view.here.name);
  });

  it('opens with the story, or with where a resumed game stands', () => {
    const { run, match, interpreter } = session();
    expect(interpreter.intro()).toMatchObject({
      text: expect.stringContaining('ninth of June'),
      artKind: 'scene',
    });
    run(withBestGear);
    expect(createInterpreter(match).intro().text).toMatch(
      /where you left off, with 55 of 100.*Lair/s,
    );
  });

  it.each([
    ['inv', 'inventory'],
    ['take a', 'take axe'],
    ['X SL', 'x sledge'],
    ['go n', 'go north'],
  ])('completes %s to %s', (typed, whole) => {
    expect(session().interpreter.complete(typed)).toContain(whole);
  });

  it('completes nothing that has not been seen', () => {
    expect(session().interpreter.complete('take sw')).toEqual([]);
  });
});
