import type { Meta, StoryObj } from '@storybook/react-vite';
import { example } from './support/example.js';

/**
 * With a `storageKey`, a game is kept in `localStorage`. To keep it elsewhere, pass any `storage`
 * with a `getItem` and a `setItem`. Either may return a promise.
 */
const meta = { title: 'Storage' } satisfies Meta;
export default meta;

/**
 * Play, and then leave and come back: the game returns from a slow server. While the server is down,
 * the game says that it cannot save and plays on. It saves by itself once the server is back.
 */
export const OwnServer: StoryObj = { ...example('storage/own-server') };
