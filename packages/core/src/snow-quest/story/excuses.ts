import { toolsFor } from '../rules/refusals.js';
import { has, placeAt, type State } from '../rules/state.js';
import type { SnowQuestAction, SnowQuestRefusal } from '../types.js';
import { people } from '../world/people.js';
import { edges } from '../world/places.js';
import { things } from '../world/things.js';
import { warning } from './scene.js';
import { list, sentences, thingNow } from './words.js';

type ByVerb = Partial<Record<SnowQuestAction['verb'], string>>;

export const frozenIn =
  'The sword is frozen in, and the ice is too hard to chip. A fire would melt it.';

export const noTime = (state: State): string =>
  sentences('No time for that!', state.fight && warning(state, state.fight.tell));

const wrongPlace: ByVerb = {
  light: 'It is warm enough here already. Save the fire for where it is needed.',
  chop: 'There is no dead wood to chop here. Look for trees.',
  fish: 'You would do better at a lake.',
  dig: 'There is no digging through this.',
  climb: 'Nothing here would repay the climb.',
};

const alreadyDone: ByVerb = {
  take: 'You have that already.',
  light: 'It is burning already.',
  chop: 'One bundle of firewood is all that you can carry.',
  fish: 'One fish at a time is enough.',
  sharpen: 'The sword is as keen as it can be.',
  climb: 'You have the view by heart, and on your map.',
};

const notFighting: ByVerb = {
  block: 'You practise your guard. Nothing is attacking you.',
  dodge: 'You dodge a snowflake. Nothing else is attacking you.',
  flee: 'Nothing is chasing you. Walk north, east, south or west.',
};

const aims: ByVerb = {
  chop: 'The branches are too thick to snap. For firewood',
  fish: 'To fish through the ice',
  dig: 'The snow is packed too hard for hands. To dig',
  sharpen: 'To sharpen a blade',
  climb: 'The ladder is out of reach. To climb the tower',
};

function missingTools(state: State, action: SnowQuestAction): string {
  const missing = toolsFor(state, action)
    .filter((tool) => !has(state, tool))
    .map(
      (tool) =>
        ({ axe: 'an axe', firewood: 'firewood' })[tool as string] ??
        `a ${tool === 'sword' ? tool : things[tool].name}`,
    );
  const aim = action.verb === 'light' ? `To light a ${action.target}` : aims[action.verb];
  const hintAtWood = missing.includes('firewood') && placeAt(state).wooded;
  return sentences(
    aim && `${aim}, you need ${list(missing)}.`,
    hintAtWood && `${has(state, 'axe') ? 'You' : 'With an axe, you'} could chop some here.`,
  );
}

/** Why an action was refused, in the story's voice. */
export function excuse(
  state: State,
  action: SnowQuestAction,
  reason: SnowQuestRefusal | 'game-over' | 'too-long',
): string {
  const name = 'thing' in action ? thingNow(state, action.thing).name : '';
  const person = 'person' in action ? people[action.person] : undefined;
  const reasons: Record<typeof reason, string | false | null | undefined> = {
    blocked: action.verb === 'go' && edges[action.direction],
    'not-here': action.verb === 'attack' ? 'There is nothing here to fight.' : 'That is not here.',
    'not-carried': `You are not carrying the ${name}.`,
    'already-done': alreadyDone[action.verb],
    frozen: frozenIn,
    dark: 'Put it down in this darkness, and you might never find it again.',
    'not-food': `You are not yet hungry enough to eat the ${name}.`,
    'not-hungry': `You are at full health. Better to save the ${name} until you are hurt.`,
    unwanted: person?.declines,
    'nothing-new': person?.idle,
    'wrong-place': wrongPlace[action.verb],
    'missing-tool': missingTools(state, action),
    fighting: noTime(state),
    'not-fighting': notFighting[action.verb],
    'game-over': 'The story is over.',
    'too-long': 'This game has run for as long as one can. You may still save or restart it.',
    'unknown-action': null,
  };
  return reasons[reason] || 'You cannot do that.';
}
