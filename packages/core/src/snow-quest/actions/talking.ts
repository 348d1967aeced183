import { cellOfPerson, isFood, type State } from '../rules/state.js';
import { achieve, put, type Turn } from '../rules/turn.js';
import { canTell, newsFrom, subjectOf, wants } from '../rules/talk.js';
import { marksMap, speech } from '../story/journal.js';
import type { SnowQuestClue, SnowQuestPerson } from '../types.js';
import { clueIds, clues, people, personIds, thingIds, trades } from '../world/index.js';
import { unlessCarried } from './handling.js';
import { refusal, type Refusal, type Rule } from './rule.js';

const unlessPresent = (state: State, person: SnowQuestPerson): Refusal | false =>
  cellOfPerson(state, person) !== state.cell && refusal('not-here', 'They are not here.');

const nothingNew = (person: SnowQuestPerson): Refusal =>
  refusal('nothing-new', people[person].idle);

function meet({ state, events }: Turn, person: SnowQuestPerson): void {
  if (state.met.includes(person)) return;
  state.met = [...state.met, person];
  events.push({ type: 'met', person });
}

function hear({ state, events }: Turn, clue: SnowQuestClue): void {
  const cell = subjectOf(state, clue);
  state.told = [...state.told, { clue, cell }];
  events.push({ type: 'told', clue, cell });
}

export const talk: Rule<'talk'> = {
  fields: { person: personIds },
  check: (state, { person }) =>
    unlessPresent(state, person) ||
    (state.met.includes(person) && !newsFrom(state, person).length && nothingNew(person)),
  perform(turn, { person }) {
    meet(turn, person);
    for (const clue of newsFrom(turn.state, person)) hear(turn, clue);
  },
  tell: { met: ({ person }) => people[person].greeting },
  command: ({ person }) => `talk to ${person}`,
};

export const ask: Rule<'ask'> = {
  fields: { clue: clueIds },
  check: (state, { clue }) =>
    unlessPresent(state, clues[clue].by) || (!canTell(state, clue) && nothingNew(clues[clue].by)),
  perform(turn, { clue }) {
    meet(turn, clues[clue].by);
    hear(turn, clue);
  },
  tell: {
    told(event, state, all) {
      const last = all[all.indexOf(event) - 1];
      const justNamed = last?.type === 'told' && last.cell === event.cell && marksMap(last.clue);
      return speech(state, event.clue, event.cell, justNamed);
    },
  },
  command: ({ clue }) => `ask ${clues[clue].by} about ${clues[clue].topic.split(' ')[0]}`,
};

export const give: Rule<'give'> = {
  fields: { thing: thingIds, person: personIds },
  check(state, { thing, person }) {
    const excuse = (isFood(thing) && trades[person]?.companion?.sated) || people[person].declines;
    return (
      unlessPresent(state, person) ||
      unlessCarried(state, thing) ||
      (!wants(state, person, thing) && refusal('unwanted', excuse))
    );
  },
  perform(turn, { thing, person }) {
    const { state, events } = turn;
    const { reward, deed, companion } = trades[person] ?? {};
    // A companion's greeting is a plea for its price, which would come too late here.
    meet(companion ? { state, events: [] } : turn, person);
    put(state, thing);
    if (reward) put(state, reward, 'carried');
    state.traded = [...state.traded, person];
    events.push({ type: 'gave', thing, person });
    achieve(turn, deed);
  },
  tell: { gave: ({ person }) => trades[person]?.thanks },
  command: ({ thing, person }) => `give ${thing} to ${person}`,
};
