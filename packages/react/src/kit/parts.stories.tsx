import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { BareBoard } from '../../../../.storybook/examples/bare-board.js';
import bareBoardCode from '../../../../.storybook/examples/bare-board.tsx?raw';
import { CardInABox } from '../../../../.storybook/examples/card.js';
import cardCode from '../../../../.storybook/examples/card.tsx?raw';
import { Newspaper } from '../../../../.storybook/examples/newspaper.js';
import newspaperCode from '../../../../.storybook/examples/newspaper.tsx?raw';

/** One game, three ways. Each card is an arrangement of parts, and you can make your own. */
const meta = { title: 'Parts' } satisfies Meta;
export default meta;

const showing = (code: string): object => ({ docs: { source: { code, language: 'tsx' } } });

/** With `fit`, the card fills its box. Drag the box's corner to see the controls move. */
export const TheCard: StoryObj = { render: () => <CardInABox />, parameters: showing(cardCode) };

/** The parts in a layout of your own, with your own buttons and a dialog for the result. */
export const ANewspaper: StoryObj = {
  render: () => <Newspaper />,
  parameters: showing(newspaperCode),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Ask the setter' }));
    await expect(canvas.getByRole('status')).toHaveTextContent(/try/i);
  },
};

/** `Root` and `Board` alone. Click a cell, or press a number key. */
export const ABareBoard: StoryObj = {
  render: () => <BareBoard />,
  parameters: showing(bareBoardCode),
};
