import {
  createFloodItSession,
  createHangmanSession,
  createRobotRaceSession,
  createSnowQuestSession,
} from '@games/core';

export const SESSIONS = {
  hangman: createHangmanSession,
  'flood-it': createFloodItSession,
  'robot-race': createRobotRaceSession,
  'snow-quest': createSnowQuestSession,
};

export const DRIVE = [{ driver: 'player' }, { driver: 'perfect' }];

/** Small games of each kind, in which a player has a decision to make at once. */
export const OPTIONS = {
  hangman: { words: ['otter', 'heron', 'newt', 'badger', 'stoat', 'vole'] },
  'flood-it': { size: 6, colors: 4 },
  'robot-race': { size: 6, robots: DRIVE },
  'snow-quest': {},
};

/** A synchronous store whose reads and writes can be made to fail. */
export function memoryStorage(texts = {}) {
  const storage = {
    texts: { ...texts },
    canRead: true,
    canWrite: true,
    getItem(key) {
      if (!storage.canRead) throw new Error('Unreachable');
      return storage.texts[key] ?? null;
    },
    setItem(key, text) {
      if (!storage.canWrite) throw new Error('Full');
      storage.texts[key] = text;
    },
    removeItem: (key) => Reflect.deleteProperty(storage.texts, key),
    record: (key = 'game') => JSON.parse(storage.texts[key]),
  };
  return storage;
}

/** A started session on a synchronous store, with its events so far. */
export function open(game, settings = {}) {
  const session = SESSIONS[game]({ ...(settings.storage && { storageKey: 'game' }), ...settings });
  const events = [];
  session.subscribe((event) => events.push(event));
  void session.start();
  return Object.assign(session, {
    events,
    types: () => events.splice(0).map(({ type }) => type),
    do: (...types) => types.forEach((type) => session.send({ type })),
    play: (...moves) => moves.forEach((move) => session.send({ type: 'play', move })),
    say: (...lines) => lines.forEach((text) => session.send({ type: 'say', text })),
    /** Good moves, taken without asking for a hint. */
    advance(count = Infinity) {
      for (let move = 0; move < count && session.state.can.play; move++) {
        session.play(session.match.hint());
      }
    },
  });
}

export const movesOf = (session) => session.match.history.length;
