import { createLexicon } from '../parser/lexicon.js';
import { readPlan, type Plan as AnyPlan } from '../parser/plan.js';
import type { Step as AnyStep } from '../parser/step.js';
import { wordsOf } from '../parser/tokens.js';
import { isAtLair, type State } from '../rules/state.js';
import { asideVerbs, bodyLanguage } from '../verbs/asides.js';
import { askingVerbs } from '../verbs/asking.js';
import { facts } from '../verbs/facts.js';
import { fightingVerbs } from '../verbs/fighting.js';
import { givingVerbs } from '../verbs/giving.js';
import { handlingVerbs } from '../verbs/handling.js';
import { lookingVerbs } from '../verbs/looking.js';
import { metaVerbs } from '../verbs/meta.js';
import { nameVerbs } from '../verbs/names.js';
import { noticeVerbs } from '../verbs/notices.js';
import { nounsOf, perWorld, type Noun } from '../verbs/nouns.js';
import { recordVerbs } from '../verbs/records.js';
import { openRiddle, riddleVerbs } from '../verbs/riddles.js';
import { talkingVerbs } from '../verbs/talking.js';
import { fumblingVerbs, usingVerbs } from '../verbs/using.js';
import type { Verb } from '../verbs/verb.js';
import { waitingVerbs } from '../verbs/waiting.js';
import { walkingVerbs } from '../verbs/walking.js';
import { workingVerbs } from '../verbs/working.js';

export type Plan = AnyPlan<Verb, Noun>;
export type Step = AnyStep<Verb, Noun>;

/** The interpreter reads the last command again in its place. */
export const again: Verb = {
  name: 'again',
  lines: [
    '(again|g|repeat) (again|g|it|that)*',
    '(try|do (it|that)|same) again',
    '(once more|one more time|one more|same)',
  ],
  acts: true,
  isRisky: true,
};

/** The texts in a story, at any depth. The names of its fields are no part of it, and nor are its pictures. */
const textsOf = (value: unknown): string[] =>
  typeof value === 'string'
    ? [value]
    : Object.entries(value ?? {}).flatMap(([key, part]) => (key === 'rows' ? [] : textsOf(part)));

export const lexiconOf = perWorld((world) =>
  createLexicon({
    // Where several fit the same words, the earliest that makes sense here is meant.
    verbs: [
      bodyLanguage,
      ...workingVerbs(world),
      ...usingVerbs,
      ...metaVerbs,
      ...noticeVerbs,
      ...givingVerbs,
      ...handlingVerbs,
      ...fightingVerbs,
      ...walkingVerbs,
      ...waitingVerbs,
      ...lookingVerbs,
      ...talkingVerbs,
      ...recordVerbs,
      ...askingVerbs,
      ...riddleVerbs,
      again,
      ...fumblingVerbs,
      ...asideVerbs(world),
      ...nameVerbs,
    ],
    nouns: nounsOf(world),
    facts,
    prose: new Set(
      wordsOf(
        textsOf(world.story)
          .join(' ')
          .replace(/(\w+)'s\b/g, '$& $1'),
      ),
    ),
  }),
);

/** The plan for a line, as things stand. */
export const planFor = (state: State, line: string): Plan =>
  readPlan(lexiconOf(state.world), line, [
    ...(state.fight ? ['fight'] : []),
    ...(isAtLair(state) ? ['lair'] : []),
    ...(openRiddle(state) ? ['riddle'] : []),
  ]);
