import { refuse } from '../commands/context.js';
import { says, type Handler, type Verb } from '../commands/verb.js';
import { spoiler } from '../guide/advice.js';
import { carried } from '../rules/state.js';
import { journal, openNotes } from '../story/journal.js';
import { describeMap, drawMap, mapKey } from '../story/map.js';
import { achievements, condition, tally } from '../story/standing.js';
import { lines, list, paragraphs, theThing } from '../story/words.js';
import { primer } from '../world/index.js';

/** Something to consult, which can be asked for with any verb of looking or wanting. */
const record = (phrases: string, alone: Handler): Verb => ({
  phrases,
  claims: (sentence) =>
    (says(sentence, 'look examine search take want use open show find ponder go') ||
      (says(sentence, 'remark') && sentence.rest.length < 3)) &&
    // Exact words only, since the note on a wall is not the player's notes.
    sentence.object.some((word) => word.length > 2 && phrases.split(',').includes(word)),
  isMeta: true,
  alone,
});

const score: Handler = ({ state }) => ({
  text: paragraphs(
    `You have ${tally(state)}.`,
    lines(...achievements(state).map(({ text, points }) => `${text}: ${points}`)),
  ),
});

const readJournal: Handler = (context, command) => {
  const { state } = context;
  if (state.ending) return score(context, command);
  const { length } = journal(state);
  if (!length)
    return { text: 'Your journal is blank. Talk to people, and it will keep what they say.' };
  const open = openNotes(state);
  return {
    text: paragraphs(
      lines(...open.map(({ speaker, text }) => `${speaker}: ${text}`)),
      length > open.length && `You have crossed off ${length - open.length} of ${length}.`,
    ),
  };
};

const help: Handler = ({ aids }) => {
  const allowed = (['restart', 'undo', 'hint'] as const).filter((aid) => aids[aid] !== false);
  return {
    text: paragraphs(
      lines(primer, ['Game: what now, save, restore', ...allowed].join(', ')),
      'Walking, working and waiting outdoors make you colder, until frostbite takes a heart. Roofs and fires warm you, and food heals. Looking and talking cost no time.',
    ),
  };
};

const hint: Handler = ({ state, aids }) => {
  if (aids.hint === false)
    return refuse('Hints are turned off in this game. Your "journal" may help, or ask "what now".');
  aids.onHint?.();
  return { text: spoiler(state), hinted: true };
};

export const recordVerbs: readonly Verb[] = [
  record(
    'inventory,i,inv,backpack,pack,bag,belongings,possessions,equipment,pockets',
    ({ state }) => {
      const names = carried(state).map((thing) => theThing(state, thing));
      return { text: names.length ? `You have ${list(names)}.` : 'Your backpack is empty.' };
    },
  ),
  record('map,m,chart', ({ state }) => ({
    text: mapKey(state),
    art: drawMap(state),
    artDescription: describeMap(state),
    artKind: 'map',
  })),
  record('journal,j,notes,diary,leads,quests,tasks,goals,objectives,remember,recall', readJournal),
  record('score,points,progress,full,fullscore,achievements', score),
  record('status,health,hp,condition,diagnose,stats,hearts,temperature', ({ state }) => ({
    text: condition(state),
  })),
  record('help,h,instructions,commands,verbs,menu,tutorial', help),
  {
    ...record('hint,hints,clue,walkthrough,solution,spoiler,cheat', hint),
    isMeta: false,
    isWeighty: true,
  },
];
