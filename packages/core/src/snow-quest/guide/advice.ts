import { moves } from '../actions/play.js';
import { commandFor } from '../actions/rules.js';
import { isShivering } from '../rules/cold.js';
import { cellAt, distance, nearest } from '../rules/grid.js';
import { cellOf, cellsWhere, did, peopleHere, type State } from '../rules/state.js';
import { isAboutTrade, newsFrom } from '../rules/talk.js';
import { hasSubject, openNotes, quoteJournal } from '../story/journal.js';
import { describeExits, warning, wayToWarmth } from '../story/scene.js';
import { bearing, paragraphs, placeAndWay, sentences, theMonster } from '../story/words.js';
import type { SnowQuestNote } from '../types.js';
import { clues, deal, people, quest, things, trades } from '../world/index.js';
import { plan } from './plan.js';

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

/** The nearest errand that needs nothing but walking, or else a puzzle, a trade, and then the monster. */
function bestLead(state: State): SnowQuestNote | undefined {
  const effort = ({ id, position }: SnowQuestNote): number => {
    const { thing, person, place } = clues[id];
    const isJustAWalk = thing ? !things[thing].site : person && !isAboutTrade(id);
    if (position && isJustAWalk) return distance(state.cell, cellAt(position));
    if (person) return trades[person]?.companion ? 40 : 20;
    return place === deal.lair ? 30 : 10;
  };
  return openNotes(state)
    .filter(({ id }) => hasSubject(id))
    .sort((a, b) => effort(a) - effort(b))[0];
}

export const isArmed = (state: State): boolean => quest.deeds.every((deed) => did(state, deed));

/** Suggests what to do from what the player already knows, so it spoils nothing. */
export function guidance(state: State): string {
  if (state.fight)
    return `${warning(state, state.fight.tell)} You can attack, dodge, block, eat or flee.`;
  const talker = peopleHere(state).find((id) => newsFrom(state, id).length);
  const possible = moves(state);
  const gift = possible.find((move) => move.verb === 'give' && !trades[move.person]?.companion);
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
        ? sentences(quoteJournal(lead), way && `That is ${way}.`)
        : isArmed(state)
          ? `You have the gear to slay ${theMonster}. Go and wake it.`
          : `You need gear good enough to slay ${theMonster}. Explore, and talk to everyone you meet.`,
      !lead &&
        !(isArmed(state) && state.visited.includes(cellOf(state, deal.lair))) &&
        unexplored !== undefined &&
        `For somewhere new, go ${bearing(state, unexplored)}.`,
    ),
    describeExits(state),
  );
}
