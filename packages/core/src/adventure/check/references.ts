import { withoutArticle, type World } from '../story/world.js';
import { didYouMean, MOST_PROBLEMS, problemIf, slipFor, type StoryProblem } from './problem.js';

type Kind = 'place' | 'thing' | 'person' | 'clue' | 'task' | 'deed' | 'ending' | 'task or deed';
type Reference = readonly [
  path: string,
  kind: Kind,
  ids: string | null | undefined | readonly (string | null)[],
];

const under = (owner: string, references: readonly Reference[]): Reference[] =>
  references.map(([path, kind, ids]) => [`${owner}.${path}`, kind, ids]);

/** Every field that holds an id, and the table that the id must be in. */
function referencesIn({
  story,
  places,
  things,
  people,
  clues,
  tasks,
  endings,
}: World): Reference[] {
  const { map, hazard, darkness, monster } = story;
  return [
    ['start', 'place', story.start],
    ['goal', 'task or deed', story.goal],
    ['scattered', 'thing', story.scattered],
    ['map.deed', 'deed', map.deed],
    ...(map.rows ?? []).map((row, y): Reference => [`map.rows[${y}]`, 'place', row]),
    ['hazard.ending', 'ending', hazard?.ending],
    ['darkness.lamp', 'thing', darkness?.lamp],
    ['darkness.litBy', 'task', darkness?.litBy],
    ...under('monster', [
      ['lair', 'place', monster?.lair],
      ['weapon', 'thing', monster?.weapon],
      ['shield', 'thing', monster?.shield],
      ['armour', 'thing', monster?.armour],
      ['keenAfter', 'task or deed', monster?.keenAfter],
      ['deed', 'deed', monster?.deed],
      ['ending', 'ending', monster?.ending],
      ['unarmedEnding', 'ending', monster?.unarmedEnding],
    ]),
    ...places.all.flatMap(({ id, closed, changed }) =>
      under(`places.${id}`, [
        ['closed.until', 'task or deed', closed?.until],
        ['changed.after', 'task or deed', changed?.after],
      ]),
    ),
    ...things.all.flatMap(({ id, at, stuck, hidden, deed, changed }) =>
      under(`things.${id}`, [
        ['at', 'place', at],
        ['stuck.by', 'task', stuck?.by],
        ['hidden.by', 'task', hidden?.by],
        ['deed', 'deed', deed],
        ['changed.after', 'task or deed', changed?.after],
      ]),
    ),
    ...people.all.flatMap(({ id, at, trade }) =>
      under(`people.${id}`, [
        ['at', 'place', at],
        ['trade.wants', 'thing', trade?.wants === 'food' ? undefined : trade?.wants],
        ['trade.gives', 'thing', trade?.gives],
        ['trade.deed', 'deed', trade?.deed],
      ]),
    ),
    ...clues.all.flatMap((clue) =>
      under(`clues.${clue.id}`, [
        ['by', 'person', clue.by],
        ...(['thing', 'person', 'place', 'task', 'deed'] as const).map((kind): Reference => [
          kind,
          kind,
          clue[kind],
        ]),
        ['until', 'task or deed', clue.until],
        ['after', 'clue', clue.after],
      ]),
    ),
    ...tasks.all.flatMap((task) =>
      under(`tasks.${task.id}`, [
        ['at', 'place', task.at],
        ['needs', 'thing', task.needs],
        ['usesUp', 'thing', task.usesUp],
        ['gives', 'thing', task.gives],
        ['after', 'task or deed', task.after],
        ['shortcut.at', 'place', task.shortcut?.at],
        ['shortcut.needs', 'thing', task.shortcut?.needs],
        ['deed', 'deed', task.deed],
      ]),
    ),
    ...endings.all.map(({ id, after }): Reference => [
      `endings.${id}.after`,
      'task or deed',
      after,
    ]),
  ];
}

export function referenceProblems(world: World): StoryProblem[] {
  const known: Record<Kind, readonly string[]> = {
    place: world.places.ids,
    thing: world.things.ids,
    person: world.people.ids,
    clue: world.clues.ids,
    task: world.tasks.ids,
    deed: world.deeds.ids,
    ending: world.endings.ids,
    'task or deed': [...world.tasks.ids, ...world.deeds.ids],
  };
  const named = [...world.places.all, ...world.things.all, ...world.people.all];
  let guesses = 0;
  function meantBy(word: string, ids: readonly string[]): string | undefined {
    if (++guesses > MOST_PROBLEMS) return undefined;
    const typed = withoutArticle(word).toLowerCase();
    const byName = named.find(
      ({ id, name }) => ids.includes(id) && withoutArticle(name).toLowerCase() === typed,
    );
    return byName?.id ?? slipFor(typed.replaceAll(' ', '-'), ids);
  }

  return referencesIn(world).flatMap(([path, kind, ids]) =>
    [ids].flat().flatMap((id, index, all) => {
      const at = Array.isArray(ids) ? `${path}[${index}]` : path;
      if (id && !known[kind].includes(id)) {
        return {
          path: at,
          message: `There is no ${kind} called "${id}".${didYouMean(meantBy(id, known[kind]))}`,
        };
      }
      return problemIf(id && all.indexOf(id) < index, at, `"${id}" is in this list twice.`);
    }),
  );
}
