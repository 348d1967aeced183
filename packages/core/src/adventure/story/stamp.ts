import { canonicalJson } from '../../engine/json.js';
import { hashSeed } from '../../engine/random.js';
import type { World } from './world.js';

const byId = <Value extends { id: string }>(
  all: readonly Value[],
  rules: (value: Value) => unknown,
): unknown => Object.fromEntries(all.map((value) => [value.id, rules(value)]));

/** A field that is left out, `false` or empty is no rule, so a field that is added later changes no stamp. */
const stated = (fields: Record<string, unknown>): unknown =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => (Array.isArray(value) ? value.length : value)),
  );

/** All that decides what a saved move does. The numbers of the tuning are in the save itself. */
function rulesOf({
  story,
  grid,
  places,
  things,
  people,
  clues,
  tasks,
  deeds,
  endings,
}: World): unknown {
  const { goal, start, map, hazard, darkness, monster } = story;
  return stated({
    goal,
    start,
    map: stated({ rows: map.rows, size: [grid.width, grid.height], deed: map.deed }),
    places: byId(places.all, ({ indoors, warm, dark, closed }) =>
      stated({ shelter: hazard && (indoors === true || warm), dark, closed: closed?.until }),
    ),
    things: byId(things.all, ({ id, at, eaten, warmth, stuck, hidden, deed, notOnHard }) =>
      stated({
        ...{ at, warmth, deed, notOnHard, food: Boolean(eaten) },
        ...{ scattered: story.scattered?.includes(id), stuck: stuck?.by, hidden: hidden?.by },
      }),
    ),
    people: byId(people.all, ({ at, trade }) =>
      stated({
        ...{ at, wants: trade?.wants, gives: trade?.gives, deed: trade?.deed },
        ...{ follows: Boolean(trade?.companion), rescues: Boolean(trade?.companion?.rescue) },
      }),
    ),
    clues: clues.all.map(({ id, by, thing, person, place, task, until, after, deed }) =>
      stated({ id, by, thing, person, place, task, until, after, deed }),
    ),
    tasks: byId(
      tasks.all,
      ({ move, at, needs, usesUp, gives, after, shortcut, deed, repeats, takesTime, shelters }) =>
        stated({
          move,
          at,
          needs,
          usesUp,
          gives,
          after,
          shortcut,
          deed,
          repeats,
          takesTime,
          shelters,
        }),
    ),
    deeds: byId(deeds.all, ({ points }) => points),
    endings: endings.all.map(({ id, cause, after, fullScore, lastHeart, unhurt }) =>
      stated({ id, loses: Boolean(cause), after, fullScore, lastHeart, unhurt }),
    ),
    hazard: hazard && stated({ ending: hazard.ending, storms: hazard.storms }),
    darkness: darkness && stated({ lamp: darkness.lamp, litBy: darkness.litBy }),
    monster:
      monster &&
      stated({
        ...{ lair: monster.lair, weapon: monster.weapon, keenAfter: monster.keenAfter },
        ...{ shield: monster.shield, armour: monster.armour, deed: monster.deed },
      }),
  });
}

/** Changes with any edit of a story's rules, and with none of its prose. How it is made may never change. */
export const stampOf = (world: World): string =>
  hashSeed(canonicalJson(rulesOf(world))).toString(36);
