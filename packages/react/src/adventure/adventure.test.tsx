import { Adventure } from '@games/react/adventure';
import * as Parts from '@games/react/adventure/parts';
import { cleanup, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, it, vi } from 'vitest';
import garden from '../../../../adventures/garden.json';

afterEach(() => localStorage.clear());

const press = (name) => userEvent.click(screen.getByRole('button', { name }));
const type = (line) => userEvent.type(screen.getByRole('textbox'), `${line}{Enter}`);
const backpack = () => screen.getByRole('group', { name: 'Backpack' }).textContent;
const withHat = (hat) => ({
  ...garden,
  things: { ...garden.things, hat: { ...garden.things.hat, ...hat } },
});

describe('Adventure', () => {
  it('is won with the buttons alone, and saves its transcript', async () => {
    render(<Adventure story={garden} />);
    for (const name of [
      'Take hat',
      'West',
      'Give hat to gardener',
      'East',
      'Unlock gate',
      'East',
      'Take kite',
    ]) {
      await press(name);
    }
    expect(screen.getByText('You won!')).toBeTruthy();

    const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
    await press('Save transcript');
    const { download, href } = click.mock.contexts[0] as HTMLAnchorElement;
    expect(download).toBe('garden.txt');
    expect(decodeURIComponent(href)).toMatch(
      /The Locked Garden\n\nYour kite[^]*> take hat\n\nYou take the straw hat\.[^]*Home for Tea/,
    );
  });

  it('shows no hearts, gauge, difficulty or snow in a story that has none', () => {
    render(<Adventure story={garden} />);
    const card = within(screen.getByRole('group', { name: 'The Locked Garden' }));
    expect(card.queryAllByRole('meter')).toEqual([]);
    expect(card.queryAllByRole('button', { name: /Settings|Pause/ })).toEqual([]);
  });

  it('names the hazard as the story does', () => {
    const endings = { ...garden.endings, dry: { title: 'Dry', text: 'Oh.', cause: 'Thirst.' } };
    render(<Adventure story={{ ...garden, endings, hazard: { name: 'Thirst', ending: 'dry' } }} />);
    expect(screen.getByRole('meter', { name: 'Thirst' })).toBeTruthy();
  });

  it('offers the plain form of a line that it does not understand', async () => {
    render(<Adventure story={garden} />);
    await type('take the hat with aplomb');
    expect(backpack()).not.toContain('hat');
    await userEvent.click(
      within(screen.getByRole('group', { name: 'Things to do' })).getAllByRole('button')[0],
    );
    expect(backpack()).toContain('straw hat');
  });

  it("keeps a story's text as text, on the server too", () => {
    const story = { ...garden, opening: '<img src=x onerror=alert(1)> $& {place}' };
    const { container } = render(<Adventure story={JSON.stringify(story)} />);
    expect(screen.getByRole('log').textContent).toContain(story.opening);
    expect(container.querySelector('img')).toBeNull();
    expect(renderToString(<Adventure story={story} seed={1} />)).toContain('&lt;img');
  });

  it('keeps the game through a broken edit and an edit of the prose', async () => {
    const { rerender } = render(<Adventure story={garden} />);
    await type('take hat');
    rerender(<Adventure story={withHat({ at: 'moon' })} />);
    expect(screen.getByRole('alert').textContent).toContain(
      'things.hat.at: There is no place called "moon".',
    );
    rerender(<Adventure story={withHat({ name: 'old hat' })} />);
    expect(backpack()).toContain('old hat');
  });

  it('keeps a game from before an edit of the rules, and says so', async () => {
    render(<Adventure story={garden} storageKey="garden" />);
    await type('take hat');
    cleanup();
    render(<Adventure story={withHat({ at: 'shed' })} storageKey="garden" />);
    expect(await screen.findByText(/has been changed/)).toBeTruthy();
    expect(backpack()).not.toContain('hat');
    cleanup();
    render(<Adventure story={garden} storageKey="garden" />);
    await vi.waitFor(() => expect(backpack()).toContain('straw hat'));
  });

  it('shows the squares around the player on a large map', () => {
    const ids = Array.from({ length: 6 }, (_, index) => `field-${index}`);
    const fields = Object.fromEntries(ids.map((id) => [id, { name: 'Field', first: 'Grass.' }]));
    const story = {
      ...garden,
      places: { ...garden.places, ...fields },
      map: { rows: [[...ids, 'shed', 'lane', 'garden']] },
    };
    render(
      <Parts.Root story={story}>
        <Parts.Board />
      </Parts.Root>,
    );
    expect(screen.getByRole('img', { name: /A map of 9 by 1/ }).textContent).toBe(
      '   E    F    G    H    I  \n1  .    .    .   [@]   .  ',
    );
  });
});
