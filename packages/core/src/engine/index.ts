export {
  checkChoice,
  checkFields,
  checkInteger,
  checkList,
  checkText,
  rejectValue,
} from './check.js';
export { commonLabels, historyLabels } from './common-labels.js';
export { GameError, type GameErrorCode } from './error.js';
export type {
  AnyGame,
  EventOf,
  Game,
  GameView,
  MoveOf,
  OptionsOf,
  Outcome,
  ReasonOf,
  SeedOptions,
  SetupOf,
  ViewOf,
} from './game.js';
export { canonicalJson } from './json.js';
export { loadingLabels } from './loading-labels.js';
export { createMatch, loadMatch } from './match.js';
export type { HistoryEntry, Match, MatchChange, PlayResult } from './match-types.js';
export {
  checkRandomState,
  createRandom,
  resumeRandom,
  type Random,
  type RandomState,
  type Seed,
} from './random.js';
export type { Scoring } from './scoring.js';
export type { SeatResult, Seats, Setter } from './seats.js';
export {
  createFormatter,
  type Formatter,
  type Label,
  type Labels,
  type ReasonKey,
} from './wording.js';
