import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it, onTestFinished, vi } from 'vitest';
import { SnowQuest } from '@games/react/snow-quest';

const musicSwitch = () => screen.getByRole('switch', { name: 'Music' });

it('opens its context in the click, says when the score fails to load, and tries again', async () => {
  const opened = vi.fn();
  const playUntil = vi.fn();
  const settled = () => Promise.resolve();
  vi.stubGlobal(
    'AudioContext',
    class {
      constructor() {
        opened(window.event?.type);
      }
      resume = settled;
      suspend = settled;
      close = settled;
    },
  );
  vi.doMock('./band.js', () => Promise.reject(new Error('Offline')));
  render(<SnowQuest seed={1} />);
  await userEvent.click(musicSwitch());
  expect(await screen.findByText(/music could not be loaded/)).toBeVisible();
  expect(musicSwitch()).not.toBeChecked();
  await userEvent.type(screen.getByRole('textbox'), 'inventory{Enter}');
  expect(screen.getByRole('status')).not.toHaveTextContent('music');

  vi.doMock('./band.js', () => ({ createBand: () => ({ setVolume: vi.fn(), playUntil }) }));
  await userEvent.click(musicSwitch());
  await waitFor(() => expect(playUntil).toHaveBeenCalled());
  expect(musicSwitch()).toBeChecked();
  expect(opened).toHaveBeenCalledExactlyOnceWith('click');
});

it.each([
  ['auto', 'playback'],
  ['play-and-record', 'play-and-record'],
])("turns the page's audio session from %s to %s while it plays", async (type, playing) => {
  const audioSession = { type };
  Object.assign(navigator, { audioSession });
  onTestFinished(() => void Reflect.deleteProperty(navigator, 'audioSession'));
  const { unmount } = render(<SnowQuest seed={1} />);
  const seen = [];
  for (let press = 0; press < 3; press++) {
    await userEvent.click(musicSwitch());
    seen.push(audioSession.type);
  }
  unmount();
  expect([...seen, audioSession.type]).toEqual([playing, type, playing, type]);
});

it('follows what the player types', async () => {
  render(<SnowQuest seed={1} />);
  await userEvent.type(screen.getByRole('textbox'), 'turn on the music{Enter}');
  expect(musicSwitch()).toBeChecked();
  await userEvent.keyboard('turn off the music{Enter}');
  expect(musicSwitch()).not.toBeChecked();
});
