import type { Robot, RobotIndex } from '@games/core/robot-race';
import { ORDINALS, type Pair, type Run, type Wording } from './race.js';

/** The robots' names, with the wording table's for any that nobody named. */
export function givenNames({ view, game }: Run['state'], t: Wording): Pair<string> {
  const nameOf = (index: RobotIndex): string =>
    game.unnamed[index] ? t(`${ORDINALS[index]}Name`) : view.robots[index].name;
  return [nameOf(0), nameOf(1)];
}

/** Two robots of one name each get a number. */
export function tellApart([first, second]: Pair<string>, t: Wording): Pair<string> {
  if (first.toLowerCase() !== second.toLowerCase()) return [first, second];
  return [t('namesake', { name: first, number: 1 }), t('namesake', { name: second, number: 2 })];
}

/** The same view or event, with these names for its robots. */
export function named<Part extends { robots: Pair<Robot> }>(part: Part, names: Pair<string>): Part {
  return { ...part, robots: part.robots.map((robot, index) => ({ ...robot, name: names[index] })) };
}
