import { withNoun, withObject } from '../parser/resolve.js';
import { act, askBack, refuse, type Handler } from '../parser/session.js';
import { isBlizzard } from '../rules/cold.js';
import {
  has,
  isFood,
  isSwordFrozenHere,
  isWarm,
  placeAt,
  placeIdAt,
  type State,
} from '../rules/state.js';
import { frozenIn } from '../story/excuses.js';
import type { SnowQuestAction, SnowQuestThing } from '../types.js';
import { people } from '../world/people.js';
import { drop, mentions, take, wear, WOOD } from './handling.js';
import { give } from './talking.js';

const FIRE = /^(fire|campfire|bonfire|camp|wood|firewood|branches|kindling)$/;
const LANTERN = /^(lantern|lamp|torch|wick)$/;
const ICE = /^(ice|hole|lake|sword|waterfall|falls|glacier|block|wall)$/;
const lightFire = { verb: 'light', target: 'fire' } as const;
const lightLantern = { verb: 'light', target: 'lantern' } as const;

export const light: Handler = (session, command) => {
  if (mentions(command, LANTERN)) return act(session, lightLantern);
  if (mentions(command, FIRE) || command.said === 'fire') return act(session, lightFire);
  return withObject(session, command, ({ thing, name }) => {
    if (thing === 'lantern') return act(session, lightLantern);
    if (thing === 'firewood') return act(session, lightFire);
    if (thing === 'tinderbox') return askBack(session, 'Light a fire, or a lantern?', 'light _');
    return refuse(`Setting light to ${name} would help nobody. Firewood burns better.`);
  });
};

export const make: Handler = (session, command) => {
  if (mentions(command, FIRE) || command.said === 'camp') return act(session, lightFire);
  if (!command.object.length) return askBack(session, 'What do you want to make?', 'make _');
  if (mentions(command, /^snow(man|ball)$/))
    return { text: 'You make a small one. It looks at you as if you should be getting on.' };
  return refuse('With these fingers, the only thing that you could make is a fire.');
};

export const melt: Handler = (session, command) =>
  isSwordFrozenHere(session.state())
    ? act(session, lightFire)
    : withObject(session, command, ({ name }) =>
        refuse(
          `You have no warmth to spare for ${name}. For your own sake, you could "light fire".`,
        ),
      );

/** Violence against anything: what it does depends on what is hit, not on the verb. */
export const attack: Handler = (session, command) => {
  const state = session.state();
  const atLair = placeIdAt(state) === 'lair';
  const meansMonster = /^(it|him|sword|axe|blade)$/.test(command.object.at(-1) ?? '');
  if (atLair && (!command.object.length || meansMonster || state.fight))
    return act(session, { verb: 'attack' });
  if (command.verb === 'chop' && (!command.object.length || mentions(command, WOOD)))
    return act(session, { verb: 'chop' });
  if (command.verb === 'attack' && !command.object.length) return act(session, { verb: 'attack' });
  return withObject(session, command, ({ key, name, person, monster, words }) => {
    if (monster) return act(session, { verb: 'attack' });
    if (person) return refuse(people[person].affronted);
    if (key === 'me') return refuse('The weather is seeing to that.');
    if (isSwordFrozenHere(state) && words.some((word) => ICE.test(word))) return refuse(frozenIn);
    if (placeIdAt(state) === 'lake' && ICE.test(key)) return act(session, { verb: 'fish' });
    if (placeAt(state).wooded && words.some((word) => WOOD.test(word)))
      return act(session, { verb: 'chop' });
    return refuse(
      `You could ${command.said} ${name}, but it is the Rimefang that you are angry with.`,
    );
  });
};

export const wake: Handler = (session, command) => {
  const state = session.state();
  if (state.fight) return refuse('It could hardly be more awake.');
  const asleep = placeIdAt(state) === 'lair';
  const [target] = command.object;
  if (asleep && (!target || target === 'it')) return act(session, { verb: 'attack' });
  if (!target) return { text: 'No such luck: you are awake, and it is all true.' };
  return withObject(session, command, ({ monster, name }) =>
    monster
      ? act(session, { verb: 'attack' })
      : { text: `You prod ${name}, to no effect that you would want.` },
  );
};

export const catchIt: Handler = (session, command) =>
  mentions(command, /^(fish|char|shadows?)$/)
    ? act(session, { verb: 'fish' })
    : take(session, command);

export const sharpen: Handler = (session, command) =>
  !command.object.length || mentions(command, /^(sword|blade|edge|weapon|it)$/)
    ? act(session, { verb: 'sharpen' })
    : withObject(session, command, ({ name }) =>
        refuse(`A sword is worth sharpening, but not ${name}.`),
      );

export const climb: Handler = (session, command) =>
  !command.object.length || placeIdAt(session.state()) === 'tower'
    ? act(session, { verb: 'climb' })
    : withObject(session, command, ({ name }) =>
        refuse(`Climbing ${name} would gain you nothing. For a view, find a tower.`),
      );

/** "Wait until the storm is over" does so, where that is safe. */
export const wait: Handler = (session, command) => {
  const untilCalm = mentions(command, /^(until|till|out|storm|blizzard)$/);
  for (;;) {
    const reply = act(session, { verb: 'wait' });
    const state = session.state();
    const isStormbound = isWarm(state) && isBlizzard(state.setup.tuning, state.clock);
    if (!untilCalm || !isStormbound || reply.problem) return reply;
  }
};

/** The one thing that each tool is good for, here. */
function useOf(state: State, thing: SnowQuestThing): SnowQuestAction | undefined {
  const here = placeIdAt(state);
  switch (thing) {
    case 'axe':
      return { verb: state.fight ? 'attack' : here === 'lake' ? 'fish' : 'chop' };
    case 'line':
      return { verb: 'fish' };
    case 'rope':
      return { verb: 'climb' };
    case 'shovel':
      return { verb: 'dig' };
    case 'whetstone':
      return { verb: 'sharpen' };
    case 'sword':
      return { verb: 'attack' };
    case 'shield':
      return { verb: 'block' };
    case 'lantern':
      return lightLantern;
    case 'firewood':
      return lightFire;
    case 'tinderbox':
      return has(state, 'lantern') && !state.lanternLit && !isSwordFrozenHere(state)
        ? lightLantern
        : lightFire;
    default:
      return isFood(thing) ? { verb: 'eat', thing } : undefined;
  }
}

export const use: Handler = (session, command) => {
  const state = session.state();
  if (mentions(command, /^whetstone$/)) return act(session, { verb: 'sharpen' });
  if (
    mentions(command, /^(tinderbox|tinder|flint)$/) &&
    (mentions(command, LANTERN) || mentions(command, FIRE))
  ) {
    return light(session, command);
  }
  return withObject(session, command, ({ thing, name, description }) => {
    if (thing === 'coat' || thing === 'scarf') return wear(session, command);
    if (thing === 'letter' || thing === 'bell') return give(session, command);
    const action = thing && useOf(state, thing);
    if (!action) return { text: `You can think of no use for ${name}. ${description}` };
    if (thing === 'axe' && isSwordFrozenHere(state)) return refuse(frozenIn);
    if (thing === 'rope' && placeIdAt(state) !== 'tower')
      return refuse('The rope is for climbing, and nothing here would repay the climb.');
    if (!command.second.length) return act(session, action);
    return withNoun(
      session,
      command.second,
      { pending: `use ${thing} on _` },
      ({ person, monster }) => {
        if (person) return give(session, command);
        return act(session, monster && thing === 'axe' ? { verb: 'attack' } : action);
      },
    );
  });
};

export const put: Handler = (session, command) => {
  const [where = 'ground'] = command.second;
  if (/^(ground|floor|snow)$/.test(where)) return drop(session, command);
  if (/^(backpack|pack|bag)$/.test(where)) return take(session, command);
  if (mentions(command, /^(rope|line|whetstone)$/)) return use(session, command);
  return withObject(session, command, ({ key, name }) =>
    refuse(`There is no call to put ${name} there. To leave it behind, "drop ${key}".`),
  );
};

export const throwIt: Handler = (session, command) => {
  if (mentions(command, /^snow(ball)?$/))
    return { text: 'A fine throw. The winter does not notice.' };
  return withObject(session, command, ({ thing, name }) => {
    if (thing === 'rope' || thing === 'line') return use(session, command);
    if (thing && isFood(thing) && command.second.length) return give(session, command);
    return refuse(
      thing && !/^(tie|attach|fasten)$/.test(command.said)
        ? `Better not to ${command.said} ${name}. Things are hard to get back, in snow.`
        : `You are in no position to ${command.said} ${name}.`,
    );
  });
};
