import { marksMap, speech } from '../prose/journal.js';
import { say } from '../prose/replies.js';
import { capital, typed } from '../prose/words.js';
import { cellOfPerson, isFood, type State } from '../rules/state.js';
import { canTell, newsFrom, subjectOf, wants } from '../rules/talk.js';
import { achieve, gain, put, type Turn } from '../rules/turn.js';
import type { Clue, Person } from '../story/world.js';
import { unlessCarried } from './handling.js';
import { isEvent, refusal, type MoveFor, type Refusal, type Rule } from './rule.js';

const unlessPresent = (state: State, person: Person): Refusal | false =>
  cellOfPerson(state, person) !== state.cell && refusal('not-here', say(state.world, 'notPresent'));

const nothingNew = ({ world }: State, { idle, name }: Person): Refusal =>
  refusal('nothing-new', idle ?? say(world, 'nothingNew', { person: capital(name) }));

function meet({ state, events }: Turn, person: string): void {
  if (state.met.includes(person)) return;
  state.met = [...state.met, person];
  events.push({ type: 'met', person });
}

function hear(turn: Turn, clue: Clue): void {
  const { state, events } = turn;
  const cell = subjectOf(state, clue);
  state.told = [...state.told, { clue: clue.id, cell }];
  events.push({ type: 'told', clue: clue.id, cell });
  achieve(turn, clue.deed);
}

export const talk: Rule<MoveFor<'talk'>> = {
  fields: ({ people }) => ({ person: people.ids }),
  check(state, { person: id }) {
    const person = state.world.people.get(id);
    return (
      unlessPresent(state, person) ||
      (state.met.includes(id) && !newsFrom(state, person).length && nothingNew(state, person))
    );
  },
  perform(turn, { person }) {
    const { state } = turn;
    meet(turn, person);
    for (const clue of newsFrom(state, state.world.people.get(person))) hear(turn, clue);
  },
  tell: { met: ({ person }, { world }) => world.people.get(person).greeting },
  command: ({ person }) => `talk to ${typed(person)}`,
};

export const ask: Rule<MoveFor<'ask'>> = {
  fields: ({ clues }) => ({ clue: clues.ids }),
  check(state, { clue: id }) {
    const clue = state.world.clues.get(id);
    const teller = state.world.people.get(clue.by);
    return unlessPresent(state, teller) || (!canTell(state, clue) && nothingNew(state, teller));
  },
  perform(turn, { clue: id }) {
    const clue = turn.state.world.clues.get(id);
    meet(turn, clue.by);
    hear(turn, clue);
  },
  tell: {
    told(event, state, all) {
      const { clues } = state.world;
      const last = all[all.indexOf(event) - 1];
      const justNamed =
        isEvent(last, 'told') && last.cell === event.cell && marksMap(clues.get(last.clue));
      return speech(state, clues.get(event.clue), event.cell, justNamed);
    },
  },
  command({ clue }, { clues }) {
    const { by, topics } = clues.get(clue);
    return `ask ${typed(by)} about ${topics?.[0] ?? typed(clue)}`;
  },
};

export const give: Rule<MoveFor<'give'>> = {
  fields: ({ things, people }) => ({ thing: things.ids, person: people.ids }),
  check(state, action) {
    const { world } = state;
    const thing = world.things.get(action.thing);
    const person = world.people.get(action.person);
    const { declines = say(world, 'declines', { person: capital(person.name) }), trade } = person;
    const sated = isFood(thing) && trade?.wants === 'food' ? trade.companion?.sated : undefined;
    return (
      unlessPresent(state, person) ||
      unlessCarried(state, thing.id) ||
      (!wants(state, person, thing) && refusal('unwanted', sated ?? declines))
    );
  },
  perform(turn, { thing, person }) {
    const { state, events } = turn;
    const { gives, deed, companion } = state.world.people.get(person).trade ?? {};
    // A companion's greeting is a plea for its price, which would come too late here.
    meet(companion ? { state, events: [] } : turn, person);
    put(state, thing);
    state.traded = [...state.traded, person];
    events.push({ type: 'gave', thing, person });
    if (gives) gain(turn, gives);
    achieve(turn, deed);
  },
  tell: { gave: ({ person }, { world }) => world.people.get(person).trade?.thanks },
  command: ({ thing, person }) => `give ${typed(thing)} to ${typed(person)}`,
};
