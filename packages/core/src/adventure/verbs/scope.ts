/** Which of a story's nouns are here, and how they look now. */
import { sceneryHere } from '../prose/scene.js';
import { placeNow, theThing, thingNow } from '../prose/words.js';
import {
  carried,
  isAtLair,
  isDark,
  peopleHere,
  placeAt,
  thingsInSight,
  type State,
} from '../rules/state.js';
import { SELF, isSelf, nounFor, nounsOf, type Noun } from './nouns.js';
import { sayIn } from './replies.js';

/** A noun as it is here and now. */
export interface Sight extends Noun {
  readonly name: string;
  readonly description: string;
  /** It was only spoken of, so nothing can be done with it. */
  readonly isAbsent?: true;
}

/** A noun with its name and description. Scenery goes by the player's own word: "the ice", and not "the lake". */
export function sightOf(state: State, noun: Noun, word = noun.key): Sight {
  const { thing, person, place, detail, isMonster } = noun;
  const { monster } = state.world.story;
  if (thing)
    return {
      ...noun,
      name: theThing(state, thing),
      description: thingNow(state, thing).description,
    };
  if (person) return { ...noun, name: person.name, description: person.description };
  if (isMonster && monster)
    return { ...noun, name: `the ${monster.name}`, description: monster.description };
  if (place)
    return {
      ...noun,
      name: `the ${place.name}`,
      description: isDark(state) ? sayIn(state.world, 'tooDark') : placeNow(state).first,
    };
  const description = detail?.text || sayIn(state.world, 'yourself');
  return { ...noun, name: isSelf(noun) ? 'yourself' : `the ${word}`, description };
}

const scopes = new WeakMap<State, readonly Noun[]>();

/** Everything that can be named here. Where a word fits several, the earlier is the likelier. */
export function nounsHere(state: State): readonly Noun[] {
  const { world } = state;
  const here = scopes.get(state) ?? [
    ...[...thingsInSight(state), ...carried(state), ...peopleHere(state)].map((one) =>
      nounFor(world, one),
    ),
    ...(isAtLair(state) ? nounsOf(world).filter(({ isMonster }) => isMonster) : []),
    ...[
      ...sceneryHere(state),
      ...peopleHere(state).flatMap(({ scenery = [] }) => scenery),
      placeAt(state),
      ...(world.story.scenery ?? []),
      SELF,
    ].map((one) => nounFor(world, one)),
  ];
  scopes.set(state, here);
  return here;
}

/** Whether a noun belongs to this place, as the sky and the player do not. */
export const isLocal = ({ world }: State, { detail }: Noun): boolean =>
  !detail || !(detail === SELF || world.story.scenery?.includes(detail));
