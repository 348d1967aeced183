import { isBlizzard, isShivering } from '../rules/cold.js';
import { cellAt, distance, nearest } from '../rules/grid.js';
import { plan } from '../rules/plan.js';
import { moves } from '../rules/play.js';
import { cellOf, cellsWhere, did, isWarm, peopleHere, type State } from '../rules/state.js';
import { newsFrom } from '../rules/talk.js';
import type { SnowQuestAction, SnowQuestNote } from '../types.js';
import { clues } from '../world/clues.js';
import { people } from '../world/people.js';
import { journal } from './journal.js';
import { describeExits, warning, wayToWarmth } from './scene.js';
import { bearing, paragraphs, placeAndWay, sentences } from './words.js';

/** The command that a player would type for an action. */
export function commandFor(action: SnowQuestAction): string {
  switch (action.verb) {
    case 'go':
      return action.direction;
    case 'give':
      return `give ${action.thing} to ${action.person}`;
    case 'talk':
      return `talk to ${action.person}`;
    case 'ask':
      return `ask ${clues[action.clue].by} about ${clues[action.clue].topic.split(' ')[0]}`;
    case 'light':
      return `light ${action.target}`;
    case 'chop':
      return 'chop wood';
    case 'fish':
      return 'catch fish';
    case 'sharpen':
      return 'sharpen sword';
    case 'climb':
      return 'climb tower';
    default:
      return 'thing' in action ? `${action.verb} ${action.thing}` : action.verb;
  }
}

/** Gives away the next step toward a win. */
export function spoiler(state: State): string {
  const { move, errand } = plan(state);
  const step = `Try "${commandFor(move)}".`;
  if (move === errand.action) return step;
  const where =
    errand.cell === state.cell
      ? 'here, once you are warm'
      : `at ${placeAndWay(state, errand.cell)}`;
  return `Your next task is "${commandFor(errand.action)}", ${where}. ${step}`;
}

export function feeling(state: State): string {
  const blizzard = isBlizzard(state.setup.tuning, state.clock) && 'A blizzard is blowing.';
  if (isWarm(state)) return sentences('You are warm.', blizzard);
  if (!isShivering(state)) return sentences('You are cold, but not dangerously.', blizzard);
  const frozen = state.cold === state.setup.tuning.maxCold;
  return sentences(
    frozen ? 'You are on the brink of frostbite.' : 'You are shivering.',
    blizzard,
    wayToWarmth(state),
  );
}

/** The nearest errand that needs nothing but walking, or else a puzzle, and then the monster. */
function bestLead(state: State): SnowQuestNote | undefined {
  const effort = ({ id, position }: SnowQuestNote): number => {
    const { thing, person, by } = clues[id];
    const isLoose = thing && !['sword', 'shield', 'bell'].includes(thing);
    const isVisit = person && person !== by && person !== 'fox';
    if (position && (isLoose || isVisit)) return distance(state.cell, cellAt(position));
    // A trade comes after the work that earns its price.
    return id === 'fox' ? 40 : id === 'monster' ? 30 : person ? 20 : 10;
  };
  return journal(state)
    .filter(({ id, done }) => !done && id !== 'tells')
    .sort((a, b) => effort(a) - effort(b))[0];
}

/** Suggests what to do from what the player already knows, so it spoils nothing. */
export function guidance(state: State): string {
  if (state.fight)
    return `${warning(state, state.fight.tell)} You can attack, dodge, block, eat or flee.`;
  const talker = peopleHere(state).find((id) => newsFrom(state, id).length);
  const possible = moves(state);
  const gift = possible.find((move) => move.verb === 'give' && move.person !== 'fox');
  const isArmed = did(state, 'edge') && did(state, 'shield') && did(state, 'coat');
  const lead = bestLead(state);
  const way = lead?.position && bearing(state, cellAt(lead.position));
  const unexplored = nearest(
    state.cell,
    cellsWhere(state, (cell) => !state.visited.includes(cell)),
  );
  return paragraphs(
    sentences(
      isShivering(state) && `First, get warm. ${wayToWarmth(state)}`,
      gift && `You could "${commandFor(gift)}".`,
      talker && `Talk to ${people[talker].name}.`,
      possible.some(({ verb }) => verb === 'take') &&
        'Take what is lying here: your backpack has room for everything.',
      lead
        ? `Your journal says: ${lead.text}${way ? ` That is ${way}.` : ''}`
        : isArmed
          ? 'You have the gear to slay the Rimefang. Go and wake it.'
          : 'You need gear good enough to slay the Rimefang. Explore, and talk to everyone you meet.',
      !lead &&
        !(isArmed && state.visited.includes(cellOf(state, 'lair'))) &&
        unexplored !== undefined &&
        `For somewhere new, go ${bearing(state, unexplored)}.`,
    ),
    describeExits(state),
  );
}
