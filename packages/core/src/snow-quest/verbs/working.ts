import { refusalOf } from '../actions/play.js';
import { act, askBack, spent, refuse, vague } from '../commands/context.js';
import { nounFor } from '../commands/nouns.js';
import { says, type NounHandler, type Verb } from '../commands/verb.js';
import { actorWords } from '../commands/vocabulary.js';
import { hasAny } from '../parser/words.js';
import { frozenHere, isDark, isFood, peopleHere, type State } from '../rules/state.js';
import { allTasks, canBeDoneAt } from '../rules/work.js';
import { capital, sentences } from '../story/words.js';
import type { SnowQuestThing } from '../types.js';
import { frozenIn, tasks, things, trades, type Task } from '../world/index.js';
import { give } from './giving.js';
import { drop, inBackpack, take, wear } from './handling.js';

/** The task that a tool is likeliest to be meant for: one that is named, needed, legal, or in place. */
function taskFor(state: State, tool: SnowQuestThing, named: readonly string[]): Task | undefined {
  const all = allTasks.filter(({ tools }) => tools.includes(tool));
  return (
    all.find(({ words, tools }) => hasAny(named, [words, ...tools].join(' '))) ??
    all.find((task) => task === tasks.fire && frozenHere(state)) ??
    all.find(({ action }) => !refusalOf(state, action)) ??
    all.findLast((task) => canBeDoneAt(state, task)) ??
    all[0]
  );
}

const use: NounHandler = (context, noun, command) => {
  const { state } = context;
  const { thing, name, description } = noun;
  const { target, second } = command;
  const noUse = vague({ text: `You can think of no use for ${name}. ${description}` });
  if (!thing) return noUse;
  if (target?.person) return give(context, noun, command);
  const { warmth, wielded } = things[thing];
  if (warmth) return wear(context, noun, command);
  if (isFood(thing)) return act(context, { verb: 'eat', thing });
  if (wielded === 'attack' && frozenHere(state)) return refuse(frozenIn);
  const task = taskFor(state, thing, second);
  // A weapon is a tool only where there is work for it: a sword is not sharpened by using it.
  const isForWork = task && (task.makes ?? target?.thing) && !state.fight && !target?.monster;
  if (wielded && !isForWork) return act(context, { verb: wielded });
  if (task) return act(context, task.action);
  if (!Object.values(trades).some(({ price }) => price === thing)) return noUse;
  return peopleHere(state).length
    ? give(context, noun, command)
    : { text: `${capital(name)} is for giving, when you find the right person. ${description}` };
};

const isTool = (thing: SnowQuestThing | undefined): boolean =>
  thing !== undefined &&
  !things[thing].wielded &&
  allTasks.some(({ tools }) => tools.includes(thing));

/** Each task is a verb of its own, which also takes over sentences such as "make a fire". */
const taskVerbs = allTasks.map((task): Verb => ({
  phrases: task.phrases ?? task.command,
  claims(sentence, state) {
    // "Make a hole" is fishing on a lake, and digging anywhere else.
    const fitting = allTasks.filter(({ verbs, words }) => says(sentence, verbs, words));
    return task === (fitting.find((one) => canBeDoneAt(state, one)) ?? fitting[0]);
  },
  alone: (context) => act(context, task.action),
  ...(task.spends && { isWeighty: true }),
}));

export const workingVerbs: readonly Verb[] = [
  { phrases: 'use,apply,operate,employ,utilize,utilise,combine,try', isWeighty: true, on: use },
  {
    phrases: 'illuminate,lighten',
    // In the dark there is only one thing worth lighting, whatever "it" was before.
    claims: (sentence, state) =>
      isDark(state) &&
      says(sentence, 'light') &&
      !sentence.rest.some((word) => actorWords.has(word) || word === 'fire'),
    alone: (context) => act(context, tasks.lantern.action),
  },
  {
    phrases: 'light,lite,lit,ignite,kindle,burn,turn on,switch on,activate,set fire',
    isWeighty: true,
    suited: (state) => inBackpack(state).filter(({ key }) => key === tasks.lantern.tools[0]),
    on: (context, noun, command) =>
      noun.thing && [...tasks.fire.tools, ...tasks.lantern.tools].includes(noun.thing)
        ? use(context, noun, command)
        : vague(refuse(`Setting light to ${noun.name} would help nobody. Firewood burns better.`)),
  },
  {
    phrases: 'make,build,start,begin,create,craft,construct',
    alone(context, { object }) {
      if (!object.length) return askBack(context, 'What do you want to make?', 'make _');
      return hasAny(object, 'snowman snowball snow')
        ? { text: 'You make a small one. It looks at you as if you should be getting on.' }
        : vague(refuse('With these fingers, the only thing that you could make is a fire.'));
    },
  },
  {
    phrases: 'melt,thaw,heat,warm,defrost,unfreeze,free',
    isWeighty: true,
    alone: (context) =>
      frozenHere(context.state)
        ? act(context, tasks.fire.action)
        : spent(refuse('You have no warmth to spare. For your own sake, you could "light fire".')),
  },
  { phrases: 'catch,trap,hunt,capture', shape: 'list', on: take },
  {
    phrases: 'sharpen,hone,whet,grind',
    alone: (context) => act(context, tasks.sharpen.action),
    on: (_, { name }) => refuse(`A sword is worth sharpening, but not ${name}.`),
  },
  {
    phrases: 'climb,scale,ascend,up,u,clamber',
    alone: (context) =>
      canBeDoneAt(context.state, tasks.climb)
        ? act(context, tasks.climb.action)
        : refuse(
            'Nothing here would repay the climb. The ways on are north, east, south and west.',
          ),
    on: (context, { name }) =>
      canBeDoneAt(context.state, tasks.climb)
        ? act(context, tasks.climb.action)
        : refuse(`Climbing ${name} would gain you nothing. For a view, find a tower.`),
  },
  ...taskVerbs,
  {
    phrases: 'put,place,insert,lay,set,hang,stow,dip,dangle',
    // "Drop the line in the hole" does not mean to leave it behind.
    claims: (sentence, state) =>
      says(sentence, 'drop push') &&
      isTool(nounFor(state, sentence.object)?.thing) &&
      (sentence.text.endsWith(' in') ||
        hasAny(sentence.second, allTasks.map(({ words }) => words).join(' '))),
    suited: inBackpack,
    isWeighty: true,
    on(context, noun, command) {
      const { second, rest, target } = command;
      if (rest.includes('down') || hasAny(second, 'ground floor snow'))
        return drop(context, noun, command);
      if (noun.thing && things[noun.thing].warmth) return wear(context, noun, command);
      if (target && (isTool(noun.thing) || target.key === 'me')) return use(context, noun, command);
      const tip = noun.thing && `To leave it behind, "drop ${noun.key}".`;
      return vague(refuse(sentences(`There is no call to put ${noun.name} there.`, tip)));
    },
  },
  {
    phrases: 'throw,toss,hurl,fling,tie,attach,fasten',
    isWeighty: true,
    on(context, noun, command) {
      const { thing, name, key } = noun;
      if (key === 'snow') return { text: 'A fine throw. The winter does not notice.' };
      if (thing && things[thing].isThrown) return use(context, noun, command);
      if (thing && isFood(thing) && peopleHere(context.state).length)
        return give(context, noun, command);
      return refuse(
        thing && !/^(tie|attach|fasten)$/.test(command.said)
          ? `Better not to ${command.said} ${name}. Things are hard to get back, in snow.`
          : `You are in no position to ${command.said} ${name}.`,
      );
    },
  },
];
