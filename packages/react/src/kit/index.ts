'use client';

export { Button, type ButtonProps } from './button.js';
export { defineGame, type DefinedGameProps } from './define-game.js';
export type { BoardProps, GameDefinition } from './definition.js';
export { StandIn, type StandInProps } from './stand-in.js';
