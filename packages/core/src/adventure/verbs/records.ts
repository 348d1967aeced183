import { spoiler } from '../guide/advice.js';
import { journal, openNotes } from '../prose/journal.js';
import { describeMap, drawMap, mapKey } from '../prose/map.js';
import { achievements, condition, tally } from '../prose/standing.js';
import { lines, list, paragraphs, theThing } from '../prose/words.js';
import { carried } from '../rules/state.js';
import { refuse, say, tell } from './context.js';
import { EXAMINE, LOOK } from './looking.js';
import type { Handler, Verb } from './verb.js';

const CONSULT = `(${LOOK} (at|in|inside|into|through)?|${EXAMINE} (in|of)?|search|open|use|show|display|list|get|take|get out|take out|pull out|bring up|want|need|(give|tell) me|(can|may|could) i (have|get)|(what|where|how) (is|are) in?|the|my|a|another|any)`;

/** Something to consult, which can be asked for with any verb of looking or wanting. */
const record = (name: string, names: string, alone: Handler, ...more: string[]): Verb => ({
  name,
  lines: [`${CONSULT}? (${name}|${names})`, ...more],
  isMeta: true,
  alone,
});

const inventory: Handler = (context) => {
  const names = carried(context.state).map((thing) => theThing(context.state, thing));
  return names.length
    ? tell(context, 'carrying', { things: list(names) })
    : tell(context, 'carryingNothing');
};

const map: Handler = ({ state }) => ({
  text: mapKey(state),
  art: drawMap(state),
  artDescription: describeMap(state),
  artKind: 'map',
});

const score: Handler = (context) => ({
  text: paragraphs(
    say(context, 'score', { tally: tally(context.state) }),
    lines(...achievements(context.state).map(({ text, points }) => `${text}: ${points}`)),
  ),
});

const readJournal: Handler = (context, command) => {
  const { state } = context;
  if (state.ending) return score(context, command);
  const all = journal(state).length;
  if (!all) return tell(context, 'journalBlank');
  const open = openNotes(state);
  return {
    text: paragraphs(
      lines(...open.map(({ speaker, text }) => `${speaker}: ${text}`)),
      all > open.length && say(context, 'crossedOff', { done: all - open.length, all }),
    ),
  };
};

const status: Handler = ({ state }) => ({ text: condition(state) });

const help: Handler = (context) => {
  const allowed = (['restart', 'undo', 'hint'] as const).filter(
    (aid) => context.aids[aid] !== false,
  );
  const commands = ['what now', 'save', 'restore', ...allowed].join(', ');
  return {
    text: paragraphs(
      lines(
        say(context, 'help', { aim: context.state.world.story.aim }),
        say(context, 'helpGame', { commands }),
      ),
      say(context, 'helpTime'),
    ),
  };
};

const hint: Handler = (context) => {
  if (context.aids.hint === false) return refuse(say(context, 'hintsOff'));
  context.aids.onHint?.();
  return { text: spoiler(context.state), hinted: true };
};

const UNWELL = '(cold|freezing|frozen|hurt|hungry|dying|injured|wounded|warm)';

export const recordVerbs: readonly Verb[] = [
  record(
    'inventory',
    'inv|backpack|pack|bag|rucksack|belongings|possessions|equipment|pockets|items|gear',
    inventory,
    '(i|list)',
    `(${CONSULT})? my (things|stuff)`,
    '(see|check|show me|tell me|list)? what (am i (carrying|holding)|(do i have|have i got|i have got?|i am (carrying|holding)) (in (bag|backpack|pack))?)',
  ),
  record('map', 'chart', map, 'm'),
  record(
    'journal',
    'notes|diary|leads|quests|tasks|goals|objectives',
    readJournal,
    '(j|remember|recall|memorize)',
  ),
  record(
    'score',
    'points|progress|fullscore|full score|achievements',
    score,
    'full',
    'how many points [text]?',
    '(am i winning|how am i doing)',
  ),
  record(
    'status',
    'health|hp|condition|stats|hearts|temperature',
    status,
    'diagnose',
    `how ${UNWELL}? am i`,
    `(how do i feel|am i (${UNWELL}|ok|alright|dead))`,
    'how (many|much) (hearts|health|lives|life) [text]?',
  ),
  {
    name: 'status',
    lines: [`(i am|i feel|i have|its|it is) (so|too)? ${UNWELL}`],
    isPrelude: true,
    alone: status,
  },
  record(
    'help',
    'instructions|commands|verbs|menu|tutorial|rules|controls',
    help,
    'h',
    'what can i (do|type|say)',
    'how (do (i|you)|to|can i) play (this|game)?',
    'how does (it|this|game) work',
  ),
  {
    name: 'hint',
    lines: [`${CONSULT}? (hint|hints|clue|tip|walkthrough|solution|spoiler|cheat)`],
    isRisky: true,
    alone: hint,
  },
];
