import type { Controls } from '@games/react';
import type { Field, PlaygroundSpec, Values } from './spec.js';

export const SEED: Field = {
  name: 'seed',
  label: 'Seed',
  initial: '',
  kind: 'text',
  placeholder: 'Any text',
};

/** A link for players shows the game alone, since the controls and the code give answers away. */
export const VIEW: Field = {
  name: 'view',
  label: 'View',
  initial: 'all',
  kind: 'choice',
  choices: { all: '', game: '' },
};

const AIDS: Record<keyof Controls, string> = {
  hint: 'Hints',
  undo: 'Undo',
  solution: 'Best solution',
  timer: 'Timer',
  share: 'Copy result',
  restart: 'Restart',
  next: 'Another game',
  review: 'Review',
  settings: 'Player’s settings',
};

/** A game with a seed hides its settings unless it is asked for them. */
const isOnByDefault = (aid: string): boolean => aid !== 'settings';

export function aidFields<Props>({ aids, settingsLabel }: PlaygroundSpec<Props>): Field[] {
  return aids.map((name) => ({
    name,
    label: (name === 'settings' && settingsLabel) || AIDS[name],
    initial: String(isOnByDefault(name) || !!settingsLabel),
    kind: 'switch',
  }));
}

export const THEME: Field[] = [
  {
    name: 'theme',
    label: 'Scheme',
    initial: '',
    kind: 'choice',
    choices: { '': 'As the page', light: 'Light', dark: 'Dark', system: 'As the system' },
  },
  { name: 'radius', label: 'Radius', initial: '14', kind: 'range', min: 0, max: 28, unit: 'px' },
  {
    name: 'accent',
    label: 'Accent',
    initial: '',
    kind: 'color',
    light: '#2453cc',
    dark: '#93b2ff',
  },
  {
    name: 'on-accent',
    label: 'On accent',
    initial: '',
    kind: 'color',
    light: '#ffffff',
    dark: '#0e1528',
  },
  {
    name: 'surface',
    label: 'Surface',
    initial: '',
    kind: 'color',
    light: '#ffffff',
    dark: '#181b23',
  },
  { name: 'text', label: 'Text', initial: '', kind: 'color', light: '#1a1e27', dark: '#eceef3' },
];

export const LOOKS: Record<string, Values> = {
  Plain: Object.fromEntries(THEME.map(({ name, initial }) => [name, initial])),
  Newsprint: {
    theme: 'light',
    radius: '0',
    accent: '#a1261d',
    'on-accent': '#ffffff',
    surface: '#f8f2e3',
    text: '#1f1a14',
  },
  Arcade: {
    theme: 'dark',
    radius: '24',
    accent: '#ffd23f',
    'on-accent': '#1d1040',
    surface: '#1d1040',
    text: '#f6f0ff',
  },
};

export function paletteFields(palette: readonly string[] = []): Field[] {
  return palette.map((light, index) => ({
    name: `color-${index}`,
    label: `Colour ${index}`,
    initial: '',
    kind: 'color',
    light,
  }));
}

function unlessEmpty(entries: [string, unknown][]): object | undefined {
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** The props that these fields stand for. */
export function commonProps(fields: readonly Field[], changed: Values): object {
  const controls: [string, boolean][] = [];
  const style: [string, string][] = [];
  for (const { name, kind, initial } of fields) {
    const value = changed[name];
    const isOn = (value ?? initial) === 'true';
    if (name in AIDS && isOn !== isOnByDefault(name)) controls.push([name, isOn]);
    if (value === undefined) continue;
    if (name === 'radius') style.push(['--games-radius', `${value}px`]);
    if (kind === 'color') style.push([`--games-${name}`, value]);
  }
  return { controls: unlessEmpty(controls), theme: changed.theme, style: unlessEmpty(style) };
}
