import { illustrated, refuse, type Handler, type Session } from '../parser/session.js';
import { carried, did, type State } from '../rules/state.js';
import { feeling, spoiler } from '../story/advice.js';
import { journal } from '../story/journal.js';
import { describeMap, drawMap, mapKey } from '../story/map.js';
import { epilogue, hearts, tally } from '../story/narrate.js';
import { describePlace, scenePicture } from '../story/scene.js';
import { capital, lines, list, paragraphs, sentences, thingNow } from '../story/words.js';
import type { SnowQuestReply } from '../types.js';
import { picture } from '../world/pictures.js';
import { deeds, opening } from '../world/tale.js';
import { surroundings } from './looking.js';

export const canUndo = ({ aids, match }: Session): boolean => aids.undo !== false && match.canUndo;

/** What can be done once the story is over. */
export function lastChoices(session: Session): string {
  const lost = !did(session.state(), 'monster');
  return lost && canUndo(session)
    ? 'You can "undo" your last move, or "restart".'
    : 'You can check your "score", or "restart".';
}

export function intro(session: Session): SnowQuestReply {
  const state = session.state();
  if (state.ending)
    return illustrated(paragraphs(epilogue(state), lastChoices(session)), scenePicture(state));
  if (state.turns) {
    const here = surroundings(state);
    const standing = sentences(
      `You pick up where you left off, with ${tally(state)}.`,
      hearts(state),
      feeling(state),
    );
    return { ...here, text: paragraphs(standing, here.text) };
  }
  const advice = 'Say what you want to do: try "take all", "north" or "help".';
  return illustrated(paragraphs(opening, describePlace(state, true), advice), picture('title'));
}

export const help: Handler = ({ aids }) => {
  const extras = [
    'save',
    'restore',
    'restart',
    aids.undo !== false && 'undo',
    aids.hint !== false && 'hint',
  ];
  return {
    text: paragraphs(
      'Find gear good enough to slay the Rimefang. The people of the valley know where it is.',
      lines(
        'Walk: north, east, south, west (or n, e, s, w), go to cabin',
        'Look: look, examine sledge (or x), inventory (i), map, journal, score, health',
        'Things: take all, drop, eat, use, light fire',
        'People: talk to hermit, ask hermit about monster, give letter to hermit',
        'Fight: attack, dodge, block, flee',
        `Game: what now, ${extras.filter(Boolean).join(', ')}`,
      ),
      'Walking, working and waiting outdoors make you colder, until frostbite takes a heart. Roofs and fires warm you, and food heals. Looking and talking cost no time.',
    ),
  };
};

export const inventory: Handler = (session) => {
  const state = session.state();
  const names = carried(state).map((thing) => `the ${thingNow(state, thing).name}`);
  return { text: names.length ? `You have ${list(names)}.` : 'Your backpack is empty.' };
};

export const map: Handler = (session) => {
  const state = session.state();
  return {
    text: mapKey(state),
    art: drawMap(state),
    artDescription: describeMap(state),
    artKind: 'map',
  };
};

export const readJournal: Handler = (session) => {
  const notes = journal(session.state());
  if (!notes.length)
    return { text: 'Your journal is blank. Talk to people, and it will keep what they say.' };
  const open = notes.filter(({ done }) => !done);
  const settled = notes.length - open.length;
  return {
    text: paragraphs(
      lines(...open.map(({ speaker, text }) => `${speaker}: ${text}`)),
      settled > 0 && `You have crossed off ${settled} of ${notes.length}.`,
    ),
  };
};

export const score: Handler = (session) => {
  const state = session.state();
  const earned = state.deeds.map((deed) => `${capital(deeds[deed].text)}: ${deeds[deed].points}`);
  return { text: paragraphs(`You have ${tally(state)}.`, lines(...earned)) };
};

export const hint: Handler = (session) =>
  session.aids.hint === false
    ? refuse('Hints are turned off in this game. Your "journal" may help, or ask "what now".')
    : { text: spoiler(session.state()), hinted: true };

function standing(state: State, news: string): SnowQuestReply {
  const text = state.ending ? epilogue(state) : describePlace(state, false);
  return illustrated(
    paragraphs(sentences(news, hearts(state), feeling(state)), text),
    scenePicture(state),
  );
}

export const rewind: Handler = (session, { verb }) => {
  if (session.aids.undo === false) return refuse('Undo is turned off in this game.');
  const undoing = verb === 'undo';
  if (!(undoing ? session.match.undo() : session.match.redo()))
    return refuse(`There is nothing to ${verb}.`);
  const { examined } = session.memory;
  session.memory = examined ? { examined } : {};
  return standing(
    session.state(),
    undoing ? 'You take back your last move.' : 'You make that move after all.',
  );
};

export function startOver(session: Session): SnowQuestReply {
  session.match.restart();
  session.memory = {};
  return intro(session);
}

export const restart: Handler = (session) => {
  if (!session.state().turns) return startOver(session);
  session.memory.confirm = 'restart';
  return { text: 'Start this valley again from the beginning, and lose your progress? Yes or no.' };
};
