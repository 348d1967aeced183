export { createGameServer } from './server.js';
export type {
  ContestDefinition,
  ContestResult,
  GameServer,
  GameServerSettings,
  HostedGame,
  HostedSettings,
  Identity,
  Limits,
  ResultsQuery,
  ScheduledContest,
} from './types.js';
export { readVariables, type VariableSettings } from './variables.js';
