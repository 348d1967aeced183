import { describe, expect, it } from 'vitest';
import { createRandom } from '@games/core/engine';
import { snowQuest } from '@games/core/snow-quest';
import { answerTo, dealt } from '../../test/snow-quest.js';

const difficulties = ['easy', 'normal', 'hard'];
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const steps = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const square = ({ x, y }) => `${x},${y}`;
const squares = seeds(25).map((cell) => ({ x: cell % 5, y: Math.floor(cell / 5) }));

function toward(from, to) {
  if (to.x !== from.x) return to.x > from.x ? 'east' : 'west';
  return to.y > from.y ? 'south' : 'north';
}

function followHints(state) {
  for (let turn = 0; turn < 300; turn++) {
    const move = snowQuest.hint(state);
    if (!move) break;
    state = snowQuest.play(state, move).state;
  }
  return snowQuest.view(state);
}

/** Plays with the chips and the compass, knowing only the view. */
function playFromTheView(seed) {
  const { match, interpreter, send } = dealt(seed);
  // Where it has been since its backpack last changed, and so has nothing new to try.
  let tried = new Set();
  let lastBackpack;

  function choose(view, chips) {
    const { position, places, journal } = view;
    const nearest = (list) => list.toSorted((a, b) => steps(position, a) - steps(position, b))[0];
    if (view.fight) return chips.find((chip) => chip === answerTo(view.fight.warning));
    const backpack = view.backpack.map(({ name }) => name).join();
    if (backpack !== lastBackpack) [tried, lastBackpack] = [new Set(), backpack];
    tried.add(square(position));
    const ready = ['keen sword', 'shield', 'fur coat'].every((gear) => backpack.includes(gear));
    if (ready && chips.includes('wake the Rimefang')) return 'wake the Rimefang';
    const chore = chips.find((chip) =>
      /^(take|talk|give|light|dig|catch|chop|sharpen|eat|wait)/.test(chip),
    );
    if (chore) return chore;

    const shelter = nearest(places.filter(({ warm }) => warm));
    if (shelter && view.cold >= view.maxCold * 0.6) return toward(position, shelter);
    const leads = journal.filter(({ id, done }) => !done && ready === (id === 'monster'));
    const lead = nearest(
      leads.map((note) => note.position).filter((at) => at && !tried.has(square(at))),
    );
    const visited = places.filter((place) => place.visited).map(square);
    const unexplored = nearest(squares.filter((at) => !visited.includes(square(at))));
    const target = lead ?? unexplored ?? nearest(squares.filter((at) => !tried.has(square(at))));
    return target && toward(position, target);
  }

  while (match.view.status === 'playing' && match.view.turns < 400) {
    const chips = interpreter.suggestions().map(({ command }) => command);
    expect(chips.length).toBeLessThanOrEqual(10);
    const command = choose(match.view, chips);
    if (!command) break;
    expect(send(command).problem, command).toBeUndefined();
  }
  return match.view;
}

describe('SnowQuest is fair', () => {
  it.each(difficulties)('is won by hints for 2,000 seeds on %s', (difficulty) => {
    const lost = seeds(2000).filter(
      (seed) =>
        followHints(snowQuest.start(snowQuest.setup({ seed, difficulty }))).status !== 'won',
    );
    expect(lost).toEqual([]);
  });

  it('is won on 95% of seeds by a player with only the view, the chips and the compass', () => {
    const views = seeds(100).map(playFromTheView);
    expect(views.filter(({ status }) => status === 'won').length).toBeGreaterThanOrEqual(95);
  });

  it.each(difficulties)('is never won by going straight for the monster on %s', (difficulty) => {
    for (const seed of seeds(40)) {
      const { match } = dealt(seed, difficulty);
      const lair = squares[match.setup.places.indexOf('lair')];
      while (match.view.status === 'playing') {
        const direction = toward(match.view.position, lair);
        match.play(match.view.here.id === 'lair' ? { verb: 'attack' } : { verb: 'go', direction });
      }
      expect(match.view.status).toBe('lost');
    }
  });

  it('is almost never won at random', () => {
    const won = seeds(200).filter((seed) => {
      const random = createRandom(seed);
      let state = snowQuest.start(snowQuest.setup({ seed }));
      for (let turn = 0; turn < 500; turn++) {
        const moves = snowQuest.moves(state);
        if (!moves.length) break;
        state = snowQuest.play(state, random.pick(moves)).state;
      }
      return snowQuest.view(state).status === 'won';
    });
    expect(won.length).toBeLessThanOrEqual(2);
  });

  it.each(difficulties)(
    'can be won from any shelter, whatever was dropped, eaten or burnt, on %s',
    (difficulty) => {
      for (const seed of seeds(100)) {
        const random = createRandom(seed);
        let state = snowQuest.start(snowQuest.setup({ seed, difficulty }));
        let sheltered = state;
        for (let turn = 0; turn < 120 && snowQuest.hint(state); turn++) {
          const move = random.below(3)
            ? snowQuest.hint(state)
            : random.pick(snowQuest.moves(state));
          state = snowQuest.play(state, move).state;
          if (turn % 4 === 0 && snowQuest.view(state).mood === 'shelter') sheltered = state;
        }
        expect(followHints(sheltered).status, `seed ${seed}`).toBe('won');
      }
    },
  );

  it('always warns on the turn before it takes health', () => {
    let wounds = 0;
    for (const seed of seeds(100)) {
      const random = createRandom(seed);
      const { match } = dealt(seed, 'hard');
      const walk = () =>
        match.play(random.pick(match.moves().filter(({ verb }) => /go|wait|attack/.test(verb))));
      for (let turn = 0; turn < 80 && match.moves().length; turn++) walk();
      match.history.forEach(({ events }, turn) => {
        const earlier = match.history.slice(0, turn).flatMap((entry) => entry.events);
        const lastOf = (types) => earlier.findLast(({ type }) => types.test(type));
        for (const event of events) {
          if (event.type === 'frostbite')
            expect(lastOf(/freezing|warmed|frostbite/).type).toBe('freezing');
          else if (event.hurt) expect(earlier.at(-1)).toEqual({ type: 'tell', tell: event.tell });
          else continue;
          wounds++;
        }
      });
    }
    expect(wounds).toBeGreaterThan(100);
  });

  it('has characters tell the truth about where things are', () => {
    let checked = 0;
    for (const seed of seeds(20)) {
      const { match } = dealt(seed);
      const { things, people, places } = match.setup;
      const truths = { ...people, ...things, monster: 'lair', lake: 'lake' };
      while (match.view.status === 'playing') {
        match.play(match.moves().find(({ verb }) => verb === 'talk') ?? match.hint());
      }
      for (const { id, position } of match.view.journal.filter((note) => truths[note.id])) {
        expect(places[position.y * 5 + position.x]).toBe(truths[id]);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(100);
  });
});
