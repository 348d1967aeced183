import { describe, expect, it } from 'vitest';
import { answerTo, session, withBestGear } from '../../test/snow-quest.js';

/** The reply to `line`, after the commands in `before`. */
function replyTo(before, line) {
  const { run, send } = session();
  if (before) run(before);
  return send(line).text;
}

describe('natural sentences', () => {
  it.each([
    ['', 'I want the axe', /^You take the axe/],
    ['', 'ok, now! take the axe', /^You take the axe/],
    ['', 'what does the letter say?', /violet ink/],
    ['', 'how cold am I', /3 of 3 hearts/],
    ['', 'what is my quest', /slay the Rimefang/],
    ['', 'how many places are there', /slay the Rimefang/],
    ['', 'is anyone here?', /nobody here/],
    ['', 'is it far?', /fair question/],
    ['', 'have a nap', /doze off/],
    ['', 'take a bath', /Getting wet/],
    ['', 'have a look at the harness', /Chewed through/],
    ['', 'keep going north', /^Hot Spring/],
    ['', 'what is the rimefang', /sleeps in a cave/],
    ['', 'thanks', /Manners/],
    ['take letter', 'who is Osk?', /last name on your round/],
    ['', 'who is Pim?', /^Nobody that you have met yet/],
    ['n', 'who is Osk?', /retired schoolmaster/],
    ['n. talk. s', 'who is Osk?', /retired schoolmaster.*Hot Spring \(C2, 1 north\)/],
    ['n. talk', 'who is Marit?', /semicolon/],
    ['', 'what happened to my dogs?', /Chewed through/],
    ['', 'I need to find somewhere warm', /shelter: the/],
    ['w', 'feel around in the dark', /with your forehead/],
    ['w', 'go back outside', /Which way will you leave/],
    ['take all. w. w. s. dig. n', 'return the bell', /My BELL/],
    ['take all. w. w. s. dig. n', 'return the bell to Pim', /My BELL/],
    ['n. talk. i', 'go on', /Noted in your journal/],
    ['go to a1. x pool', 'carry on', /Standing Stones/],
    ['e. e. s', 'go to sledge', /^You go by way of the [^.]* and the Frozen Lake\.\n\nWrecked/],
    ['s. w. ask about bell', 'say wishing well', /^"Clever pet.*Noted in your journal/s],
    ['s. w. ask about bell', 'answer the ship', /Wrong/],
    ['s. w. ask about bell', 'ask raven about tower', /Climb the tower/],
    ['e. talk. talk', 'talk', /Your journal says: Brenna will trade/],
    ['take all. s. feed fox. n. n. n. attack', 'attack', /It comes at you, but a streak/],
    ['n. n. attack', 'oh no, run away!', /^You run/],
    ['take cheese. s. feed fox', 'w', /^(?!.*fox)/s],
    ['', 'go to the sledge', /there already/],
    ['', 'enter sledge', /no way in/],
    ['e', 'can I have one of your coats?', /Costs one fish/],
    ['e', 'trapper, give me the coat', /Costs one fish/],
    ['e', 'what do you want?', /Costs one fish/],
    ['e', 'where can I find an axe?', /Wrecked Sledge/],
    ['e', 'follow me', /staying put/],
    ['e. talk', 'talk to her again', /Noted in your journal/],
    ['e. talk. w', 'talk to brenna', /not here. Try the Frozen Lake \(D3, 1 east\)/],
    ['take all. e. fish', 'here is your fish', /Eight months of squirrel/],
    ['take letter. n', 'I have a letter for you', /reads the letter twice/],
    ['take letter. n', 'ask osk about the letter', /could "give" it/],
    ['take letter. e', 'show letter to trapper', /ask the hermit/],
    ['n', 'what do you know about the sword', /Blue Glacier/],
    ['n', 'how do I kill the rimefang?', /sleeps at/],
    ['n. talk. s', 'how do I get the sword?', /^Your journal says: The sword is frozen/],
    ['go to a1', 'continue', /Standing Stones/],
    ['w. w. s', 'follow the bird tracks', /buried here/],
    ['x harness. n. e. e. n', 'take it', /wind the scarf/],
    ['take axe. n. e. e. n', 'drop it', /put down the axe/],
    ['x harness. n', 'take it', /What do you mean by "it"/],
  ])('after "%s", %s', (before, line, answer) => {
    expect(replyTo(before, line)).toMatch(answer);
  });

  it.each([
    ['go for the throat', 'attack'],
    ['now! stab it', 'attack'],
    ['finish it off', 'attack'],
    ['get out of the way', 'dodge'],
    ['run from the monster', 'flee'],
    ['scream', undefined],
  ])('in a fight, %s means %s', (line, verb) => {
    const { run, send, match } = session();
    run(`${withBestGear}. wake it`);
    const { turns } = match.view;
    expect(send(line).text).not.toMatch(/mountains|To move on/);
    expect(match.history[turns]?.move.verb).toBe(verb);
  });

  it('waits out a blizzard in the warm', () => {
    const { run, match } = session();
    run('n');
    while (!match.view.blizzard) run('wait');
    expect(run('wait until the storm is over').text).toContain('blows itself out');
  });
});

describe('replies fit the place and the thing', () => {
  it.each([
    ['', 'look under sledge', /nothing hidden under the sledge/],
    ['', 'open tinderbox', /^You look inside. Flint/],
    ['', 'open sledge', /no way to open/],
    ['', 'climb sledge', /Climbing the sledge/],
    ['', 'tie rope to sledge', /rope is for climbing/],
    ['', 'throw sledge', /no position to throw/],
    ['', 'sharpen axe', /not the axe/],
    ['', 'blow on the harness', /blow on the harness/],
    ['', 'x avalanche', /only road home/],
    ['s', 'gather firewood', /too thick to snap.*an axe/],
    ['s', 'make a fire', /With an axe, you could chop/],
    ['e', 'x snare', /Brass wire/],
    ['e', 'steal coat', /belongs to Brenna/],
    ['e. s', 'lie down', /stretch out/],
    ['e. s', 'feed the stove', /well fed/],
    ['e. s', 'open door', /best left shut/],
    ['take lantern. e. s', 'light lantern from the stove', /wick catches/],
    ['take lantern', 'drop lantern. take lantern. n. light lantern', /need a tinderbox/],
    ['n. n', 'enter cave', /lying in the way/],
    ['n. n. w', 'open door', /drifted shut/],
    ['w. w', 'swing', /very good swing/],
    ['w. w. s', 'make a wish', /wish for spring/],
    ['w. w. s. s', 'pump the bellows', /coals brighten/],
    ['s. s. w', 'pay the toll', /post goes free/],
    ['take rope. s. s. e', 'give rope to scarecrow', /too proud/],
    ['take letter. n', 'what now', /give letter to hermit/],
    ['n. w', 'what now', /^(?!.*Take what is lying)/s],
    ['e. talk. talk', 'talk', /Said my piece.*Your journal says/s],
    ['e. ask about coat. ask about fish', 'talk', /Wrecked Sledge \(C3, 1 west\).*same place/s],
    ['take cheese. s. feed fox', 'n', /^(?!.*fox)/s],
    ['take cheese. s. feed fox. n', 'look', /fox trots/],
    ['take all. n. n. attack. attack', 'eat cheese', /one heart back/],
  ])('after "%s", %s', (before, line, answer) => {
    expect(replyTo(before, line)).toMatch(answer);
  });

  it('never tells two wounds running in the same words', () => {
    const { run, match } = session();
    run(`${withBestGear}. wake it`);
    const wounds = [];
    while (match.view.fight) {
      const answer = answerTo(match.view.fight.warning);
      const [told] = run(answer).text.split('\n');
      if (answer === 'attack') wounds.push(told.split('. ').at(-1));
    }
    expect(wounds).toHaveLength(5);
    expect(wounds.filter((wound, at) => wound === wounds[at - 1])).toEqual([]);
  });
});

describe('the chips', () => {
  it('offer two sights at a time, and none that has been examined', () => {
    const { run, interpreter } = session();
    const sights = () =>
      interpreter.suggestions().flatMap(({ command }) => /^examine (.*)/.exec(command)?.[1] ?? []);
    expect(sights()).toEqual(['sledge', 'harness']);
    run('x sledge');
    expect(sights()).toEqual(['harness', 'mailbag']);
    run('x harness. x mailbag. n. s');
    expect(sights()).toEqual([]);
    run('restart. yes');
    expect(sights()).toEqual(['sledge', 'harness']);
  });

  it('offer to go on with a journey, only where it paused', () => {
    const { run, interpreter } = session();
    const labels = () => interpreter.suggestions().map(({ label }) => label);
    run('go to a1');
    expect(labels()).toContain('Continue');
    run('e');
    expect(labels()).not.toContain('Continue');
  });
});

describe('a noun mentioned in passing', () => {
  it.each([
    ['', 'x ink', /^You look again. Addressed in violet ink to "Osk.*round\.$/],
    ['n. n. w', 'x wall', /^You look again. A spare millstone leans on the wall\.$/],
    ['n. w. w', 'take plate', /figure of speech/],
    ['s', 'eat biscuit', /figure of speech/],
    ['e. talk', 'x knee', /^You know only what you were told: "Saw a line.*Knee\."$/],
  ])('after "%s", %s', (before, line, answer) => {
    expect(replyTo(before, line)).toMatch(answer);
  });
});
