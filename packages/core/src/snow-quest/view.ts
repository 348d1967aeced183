import { isBlizzard, isShivering } from './rules/cold.js';
import { exitsOf, positionOf } from './rules/grid.js';
import {
  carried,
  hasWon,
  isAtLair,
  isWarm,
  MAX_HEALTH,
  maxScore,
  peopleHere,
  placeAt,
  placeIdAt,
  scoreOf,
  thingsInSight,
  type State,
} from './rules/state.js';
import { journal } from './story/journal.js';
import { describeMap, drawMap, knownCells } from './story/map.js';
import { scenePicture, warning } from './story/scene.js';
import { achievements } from './story/standing.js';
import { capital, thingNow } from './story/words.js';
import type { SnowQuestMood, SnowQuestNamed, SnowQuestThing, SnowQuestView } from './types.js';
import { endings, monster, people } from './world/index.js';

function moodOf(state: State): SnowQuestMood {
  if (state.ending) return hasWon(state) ? 'victory' : 'defeat';
  if (isAtLair(state)) return 'monster';
  if (isWarm(state)) return 'shelter';
  return isShivering(state) ? 'freezing' : 'exploring';
}

export function view(state: State): SnowQuestView {
  const { fight, ending, setup } = state;
  const place = placeAt(state);
  const named = (id: SnowQuestThing): SnowQuestNamed<SnowQuestThing> => ({
    id,
    name: thingNow(state, id).name,
  });
  return {
    status: ending ? (hasWon(state) ? 'won' : 'lost') : 'playing',
    difficulty: setup.difficulty,
    health: state.health,
    maxHealth: MAX_HEALTH,
    cold: state.cold,
    // Frostbite eases the cold for one who lives through it, but not for one who does not.
    coldGauge: ending === 'frozen' ? setup.tuning.maxCold : state.cold,
    maxCold: setup.tuning.maxCold,
    blizzard: !hasWon(state) && isBlizzard(setup.tuning, state.clock),
    indoors: place.indoors ?? false,
    score: scoreOf(state.deeds),
    maxScore: maxScore(),
    turns: state.turns,
    position: positionOf(state.cell),
    backpack: carried(state).map(named),
    here: {
      id: placeIdAt(state),
      name: place.name,
      ...scenePicture(state),
      things: thingsInSight(state).map(named),
      people: peopleHere(state).map((id) => ({ id, name: capital(people[id].name) })),
      exits: exitsOf(state.cell),
    },
    map: drawMap(state),
    mapDescription: describeMap(state),
    places: knownCells(state).map((cell) => ({
      ...positionOf(cell),
      name: placeAt(state, cell).name,
      visited: state.visited.includes(cell),
      warm: isWarm(state, cell),
    })),
    journal: journal(state),
    deeds: achievements(state),
    fight: fight && {
      name: monster.name,
      strength: fight.strength,
      maxStrength: setup.tuning.strength,
      tell: fight.tell,
      warning: warning(state, fight.tell),
    },
    ending: ending && { id: ending, ...endings[ending] },
    mood: moodOf(state),
  };
}
