import { journal } from './prose/journal.js';
import { describeMap, drawMap, knownCells } from './prose/map.js';
import { scenePicture, warning } from './prose/scene.js';
import { achievements } from './prose/standing.js';
import { capital, thingNow } from './prose/words.js';
import { monsterOf } from './rules/fight.js';
import { isBlizzard, isShivering } from './rules/hazard.js';
import {
  carried,
  hasWon,
  isAtLair,
  isWarm,
  MAX_HEALTH,
  maxScore,
  peopleHere,
  placeAt,
  scoreOf,
  thingsInSight,
  type State,
} from './rules/state.js';
import type { Thing } from './story/world.js';
import type { AdventureMood, AdventureNamed, AdventureView } from './types.js';

function moodOf(state: State): AdventureMood {
  if (state.ending) return hasWon(state) ? 'victory' : 'defeat';
  if (isAtLair(state)) return 'monster';
  if (isWarm(state) || placeAt(state).indoors) return 'shelter';
  return isShivering(state) ? 'freezing' : 'exploring';
}

function endingOf({ world, ending }: State): AdventureView['ending'] {
  if (!ending) return null;
  const { id, title, cause, text } = world.endings.get(ending);
  return { id, title, ...(cause !== undefined && { cause }), text };
}

export function view(state: State): AdventureView {
  const { fight, ending, setup } = state;
  const { grid, story } = state.world;
  const place = placeAt(state);
  const maxCold = story.hazard ? setup.tuning.maxCold : 0;
  const named = (thing: Thing): AdventureNamed<string> => ({
    id: thing.id,
    name: thingNow(state, thing).name,
  });
  return {
    status: ending ? (hasWon(state) ? 'won' : 'lost') : 'playing',
    difficulty: setup.difficulty,
    health: state.health,
    maxHealth: MAX_HEALTH,
    cold: state.cold,
    // The loss of a heart eases the hazard for one who lives through it, but not for one who does not.
    coldGauge: ending === story.hazard?.ending ? maxCold : state.cold,
    maxCold,
    blizzard: !hasWon(state) && isBlizzard(state),
    indoors: place.indoors ?? false,
    score: scoreOf(state),
    maxScore: maxScore(state),
    turns: state.turns,
    position: grid.positionOf(state.cell),
    backpack: carried(state).map(named),
    here: {
      id: place.id,
      name: place.name,
      ...scenePicture(state),
      things: thingsInSight(state).map(named),
      people: peopleHere(state).map(({ id, name }) => ({ id, name: capital(name) })),
      exits: grid.exitsOf(state.cell),
    },
    map: drawMap(state),
    mapDescription: describeMap(state),
    places: knownCells(state).map((cell) => ({
      ...grid.positionOf(cell),
      name: placeAt(state, cell).name,
      visited: state.visited.includes(cell),
      warm: isWarm(state, cell),
    })),
    journal: journal(state),
    deeds: achievements(state),
    fight: fight && {
      name: monsterOf(state).name,
      strength: fight.strength,
      maxStrength: setup.tuning.strength,
      tell: fight.tell,
      warning: warning(state, fight.tell),
    },
    ending: endingOf(state),
    mood: moodOf(state),
  };
}
