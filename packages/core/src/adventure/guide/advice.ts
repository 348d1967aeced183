import { moves } from '../actions/play.js';
import { isMove } from '../actions/rule.js';
import { commandFor } from '../actions/rules.js';
import { hasSubject, openNotes, quoteJournal } from '../prose/journal.js';
import { say } from '../prose/replies.js';
import { describeExits, warning, wayToWarmth } from '../prose/scene.js';
import { bearing, paragraphs, placeAndWay, sentences } from '../prose/words.js';
import { isArmed } from '../rules/fight.js';
import { isShivering } from '../rules/hazard.js';
import { cellOf, cellsWhere, did, peopleHere, withinReach, type State } from '../rules/state.js';
import { isAboutTrade, newsFrom } from '../rules/talk.js';
import { taskOf } from '../rules/work.js';
import type { AdventureAction, AdventureNote } from '../types.js';
import { plan } from './plan.js';

/** Gives away the next step toward a win. */
export function spoiler(state: State): string {
  const { world } = state;
  const { move, errand } = plan(state) ?? {};
  if (!move) return guidance(state);
  const step = say(world, 'hintStep', { command: commandFor(world, move) });
  if (!errand?.action || move === errand.action) return step;
  const slots = {
    command: commandFor(world, errand.action),
    place: placeAndWay(state, errand.cell),
  };
  return sentences(
    say(world, errand.cell === state.cell ? 'hintTaskHere' : 'hintTask', slots),
    step,
  );
}

/** The nearest errand that needs nothing but walking, or else a puzzle, a trade, and then the monster. */
function bestLead(state: State): AdventureNote | undefined {
  const { world } = state;
  const { clues, things, people, grid, story } = world;
  const effort = ({ id, position }: AdventureNote): number => {
    const clue = clues.get(id);
    const { person, place } = clue;
    const thing = clue.thing ? things.get(clue.thing) : undefined;
    const isJustAWalk = thing
      ? !(thing.stuck ?? thing.hidden ?? thing.deed)
      : person && !isAboutTrade(world, clue);
    if (position && isJustAWalk) return grid.distance(state.cell, grid.cellAt(position));
    if (person) return people.get(person).trade?.companion ? 400 : 200;
    return place && place === story.monster?.lair ? 300 : 100;
  };
  return openNotes(state)
    .filter(({ id }) => hasSubject(clues.get(id)))
    .sort((a, b) => effort(a) - effort(b))[0];
}

/** A trade that is open here, or else a task that belongs to this place and has yet to be done. */
function chanceHere(
  { world, tasks }: State,
  possible: AdventureAction[],
): AdventureAction | undefined {
  return (
    possible.find(
      (move) => isMove(move, 'give') && !world.people.get(move.person).trade?.companion,
    ) ??
    possible.find((move) => {
      const task = taskOf(world, move);
      return task?.at && !task.repeats && !tasks.includes(task.id);
    })
  );
}

/** What the player is after when the journal has no lead, and where to look. */
function aim(state: State): string {
  const { world } = state;
  const { monster } = world.story;
  const isReady = monster && isArmed(state) && !did(state, monster.deed);
  const open = withinReach(state);
  const untrodden = cellsWhere(state, (cell) => open.has(cell) && !state.visited.includes(cell));
  const next = world.grid.nearest(state.cell, untrodden);
  const knowsWhere = isReady && state.visited.includes(cellOf(state, monster.lair));
  return sentences(
    say(world, isReady ? 'adviceArmed' : 'adviceAim', { aim: world.story.aim }),
    !knowsWhere && next !== undefined && say(world, 'adviceExplore', { way: bearing(state, next) }),
  );
}

/** Suggests what to do from what the player already knows, so it spoils nothing. */
export function guidance(state: State): string {
  const { world, fight } = state;
  if (fight) return sentences(warning(state, fight.tell), say(world, 'adviceFight'));
  const talker = peopleHere(state).find((person) => newsFrom(state, person).length);
  const possible = moves(state);
  const chance = chanceHere(state, possible);
  const lead = bestLead(state);
  const way = lead?.position && bearing(state, world.grid.cellAt(lead.position));
  return paragraphs(
    sentences(
      isShivering(state) && sentences(say(world, 'adviceShelter'), wayToWarmth(state)),
      chance && say(world, 'adviceCould', { command: commandFor(world, chance) }),
      talker && say(world, 'adviceTalk', { person: talker.name }),
      possible.some(({ verb }) => verb === 'take') && say(world, 'adviceTake'),
      lead
        ? sentences(quoteJournal(state, lead), way && say(world, 'adviceWay', { way }))
        : aim(state),
    ),
    describeExits(state),
  );
}
