'use client';

import { lazyCard } from './lazy-card.js';

/** `Hangman`, which holds its room and loads as it nears the screen. */
export const Hangman = /* @__PURE__ */ lazyCard(
  'hangman',
  async () => (await import('../hangman/index.js')).Hangman,
);

/** `FloodIt`, which holds its room and loads as it nears the screen. */
export const FloodIt = /* @__PURE__ */ lazyCard(
  'flood-it',
  async () => (await import('../flood-it/index.js')).FloodIt,
);

/** `RobotRace`, which holds its room and loads as it nears the screen. */
export const RobotRace = /* @__PURE__ */ lazyCard(
  'robot-race',
  async () => (await import('../robot-race/index.js')).RobotRace,
);

/** `SnowQuest`, which holds its room and loads as it nears the screen. */
export const SnowQuest = /* @__PURE__ */ lazyCard(
  'snow-quest',
  async () => (await import('../snow-quest/index.js')).SnowQuest,
);

/** `Adventure`, which holds its room and loads as it nears the screen. */
export const Adventure = /* @__PURE__ */ lazyCard(
  'adventure',
  async () => (await import('../adventure/index.js')).Adventure,
);
