import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, it, vi } from 'vitest';
import { createMatch } from '@games/core/engine';
import { createInterpreter, snowQuest, snowQuestLabels } from '@games/core/snow-quest';
import { SnowQuest } from '@games/react/snow-quest';
import {
  button,
  describeEmbedding,
  englishIn,
  finish,
  pseudoLabels,
  roots,
} from '../../test/embedding.js';

const prompt = () => screen.getByRole<HTMLInputElement>('textbox');
const log = () => screen.getByRole('log');
const reply = () => log().lastElementChild;
const announced = () => screen.getByRole('status').lastElementChild;
const chips = () => screen.getByRole('group', { name: 'Things to do' });
const backpack = () => screen.getByRole('group', { name: 'Backpack' });
const turns = () => Number(screen.getByText('Turns').nextSibling.textContent);
const newMatch = () => createMatch(snowQuest, { seed: 1 });

function say(...commands) {
  const field = prompt();
  for (const value of commands) {
    fireEvent.change(field, { target: { value } });
    fireEvent.keyDown(field, { key: 'Enter' });
  }
}

function playUntil(match, isThere) {
  act(() => {
    while (!isThere(match.view)) match.play(match.hint());
  });
}

function die(match) {
  playUntil(match, (view) => view.fight);
  act(() => {
    while (match.view.status === 'playing') match.play({ verb: 'wait' });
  });
}

describeEmbedding({
  Game: SnowQuest,
  game: snowQuest,
  // The start is never at an edge, and one step from it never at two.
  moveButton: (root) =>
    [button('North', root), button('East', root)].find((way) => !way.ariaDisabled),
  badProps: [
    [{ difficulty: 'brutal' }, /difficulty.*"brutal"/],
    [{ volume: 1.5 }, /volume must be a number from 0 to 1.*1.5/],
    [{ volume: -0.1 }, /volume.*-0.1/],
    [{ volume: NaN }, /volume.*NaN/],
    [{ volume: '1' }, /volume.*"1"/],
  ],
});

describe('the screen', () => {
  it('opens on the story, with descriptions in place of the ASCII', () => {
    const match = newMatch();
    render(<SnowQuest match={match} />);
    const { here, map, mapDescription } = match.view;
    expect(log()).toHaveTextContent(here.name);
    expect(screen.getByRole('img', { name: here.artDescription }).textContent).toBe(here.art);
    expect(screen.getByRole('img', { name: mapDescription }).textContent).toBe(map);
    expect(screen.getByRole('meter', { name: 'Health' })).toHaveAttribute('aria-valuenow', '3');
    say('map');
    expect(within(log()).getByRole('img', { name: mapDescription })).toBeVisible();
    expect(announced()).toHaveTextContent(mapDescription);
    expect(announced()).not.toHaveTextContent('[@]');
  });

  it('follows the backpack, the cold and the journal', () => {
    const match = newMatch();
    render(<SnowQuest match={match} />);
    say('take letter', 'wait');
    expect(backpack()).toHaveTextContent('letter');
    expect(match.view.cold).toBeGreaterThan(0);
    expect(screen.getByRole('meter', { name: 'Cold' }).ariaValueNow).toBe(`${match.view.cold}`);
    playUntil(match, (view) => view.here.people.length);
    say(`talk to ${match.view.here.people[0].id}`);
    const lead = match.view.journal.find(({ done }) => !done);
    expect(screen.getByRole('group', { name: 'Journal' })).toHaveTextContent(lead.text);
  });

  it('shows a command with markup as text', () => {
    render(<SnowQuest seed={1} />);
    say('<img src=x onerror=alert(1)>');
    expect(reply()).toHaveTextContent('<img src=x onerror=alert(1)>');
    expect(roots()[0].querySelector('img')).toBeNull();
  });

  it.each(['', 'constructor', 'take __proto__', '⛄', 'x'.repeat(5000)])(
    'answers odd command %# at no cost, and can store it',
    (command) => {
      const { unmount } = render(<SnowQuest seed={1} storageKey="game" />);
      say(command);
      unmount();
      render(<SnowQuest seed={1} storageKey="game" />);
      expect(log().children).toHaveLength(2);
      expect(turns()).toBe(0);
    },
  );

  it('announces only the new reply for 150 turns, and leaves old entries alone', () => {
    const match = newMatch();
    render(<SnowQuest match={match} />);
    say('take letter');
    const [story, status, field] = [log(), screen.getByRole('status'), prompt()];
    expect(story).toHaveAttribute('aria-live', 'off');
    playUntil(match, (view) => view.mood === 'shelter');
    const observer = new MutationObserver(() => undefined);
    observer.observe(story, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    const start = match.view.turns;
    for (let turn = 0; turn < 150; turn++) {
      const before = status.lastElementChild;
      fireEvent.change(field, { target: { value: turn % 2 ? 'take letter' : 'drop letter' } });
      fireEvent.keyDown(field, { key: 'Enter' });
      expect(observer.takeRecords().every(({ target }) => target === story)).toBe(true);
      expect(status.lastElementChild).not.toBe(before);
      const words = (part) => part.textContent.replace(/\s/g, '');
      expect(words(status.lastElementChild)).toBe(words(story.lastElementChild.lastElementChild));
    }
    expect(match.view.turns).toBe(start + 150);
    expect(story.children).toHaveLength(start + 151);
  });

  it('shows the strength and the next attack in a fight', () => {
    const match = newMatch();
    render(<SnowQuest match={match} />);
    playUntil(match, (view) => view.fight);
    const { strength, warning } = match.view.fight;
    expect(screen.getByRole('meter', { name: /monster/ }).ariaValueNow).toBe(`${strength}`);
    expect(chips().previousSibling).toHaveTextContent(warning);
    for (const name of ['Attack', 'Dodge', 'Block', 'Flee']) expect(button(name)).toBeVisible();
  });

  it('offers undo after a death', async () => {
    const match = newMatch();
    render(<SnowQuest match={match} />);
    die(match);
    await userEvent.click(button('Undo', screen.getByRole('group', { name: 'Result' })));
    expect(match.view.status).toBe('playing');
    expect(roots()[0]).toContainElement(document.activeElement);
  });

  it('turns off typed undo and hints along with their buttons', () => {
    const match = newMatch();
    const { rerender } = render(<SnowQuest match={match} />);
    say('take letter');
    rerender(<SnowQuest match={match} controls={{ undo: false, hint: false }} />);
    for (const command of ['undo', 'hint']) {
      say(command);
      expect(reply()).toHaveTextContent('turned off');
    }
    expect(turns()).toBe(1);
    die(match);
    expect(screen.queryByRole('button', { name: /Undo|Hint/ })).toBeNull();
  });

  it('starts a new story at the difficulty chosen in the settings', async () => {
    const onMove = vi.fn();
    render(<SnowQuest onMove={onMove} />);
    say('north');
    await userEvent.click(button('Settings'));
    await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Difficulty' }), 'Hard');
    expect(turns()).toBe(1);
    await userEvent.click(button('New game'));
    expect(log().children).toHaveLength(1);
    say('north');
    expect(onMove.mock.lastCall[0].view).toMatchObject({ difficulty: 'hard', turns: 1 });
  });

  it('takes every word outside the story from its labels', async () => {
    const labels = pseudoLabels(snowQuestLabels);
    function expectNoEnglish() {
      const copy = roots()[0].cloneNode(true) as HTMLElement;
      for (const story of copy.querySelectorAll('[lang=en][dir=ltr]')) story.remove();
      expect(englishIn(copy)).toEqual([]);
    }

    const { rerender } = render(<SnowQuest labels={labels} lang="ru" />);
    say('restore', 'save', 'take all', 'map', 'restore');
    for (const opener of screen.getAllByRole('button', { expanded: false })) {
      await userEvent.click(opener);
      expectNoEnglish();
    }
    const match = newMatch();
    rerender(<SnowQuest labels={labels} lang="ru" match={match} />);
    playUntil(match, (view) => view.fight);
    expectNoEnglish();
    die(match);
    expectNoEnglish();
    act(match.restart);
    finish(match);
    expectNoEnglish();
  });
});

describe('the prompt', () => {
  it('takes text from an Android keyboard whole', () => {
    render(<SnowQuest seed={1} />);
    for (const value of ['ta', 'take', 'take let', 'take letter']) {
      fireEvent.keyDown(prompt(), { key: 'Unidentified', keyCode: 229 });
      fireEvent.input(prompt(), { target: { value }, inputType: 'insertCompositionText' });
    }
    expect(prompt()).toHaveValue('take letter');
    fireEvent.click(button('Send'));
    expect(backpack()).toHaveTextContent('letter');
  });

  it.each([
    { key: 'Enter', isComposing: true },
    { key: 'Enter', keyCode: 229 },
    { key: 'ArrowUp', isComposing: true },
    { key: 'Tab', isComposing: true },
  ])('leaves %o to an input method', (key) => {
    render(<SnowQuest seed={1} />);
    say('look');
    fireEvent.change(prompt(), { target: { value: 'nor' } });
    fireEvent.keyDown(prompt(), key);
    expect(prompt()).toHaveValue('nor');
    expect(log().children).toHaveLength(2);
  });

  it('recalls commands on the arrow keys, and gives back the draft', async () => {
    render(<SnowQuest seed={1} />);
    await userEvent.type(prompt(), 'look{Enter}score{Enter}ta');
    const seen = [];
    for (const key of ['Up', 'Up', 'Up', 'Down', 'Down', 'Down']) {
      await userEvent.keyboard(`{Arrow${key}}`);
      seen.push(prompt().value);
    }
    expect(seen).toEqual(['score', 'look', 'look', 'score', 'ta', 'ta']);
  });

  it.each([
    ['inv{Tab}', 'inventory', true],
    ['inv{ArrowRight}', 'inventory', true],
    ['take let{Tab}', 'take letter', true],
    ['t{Tab}{Tab}', 'take all', false],
    ['inv{Escape}{Tab}', 'inv', false],
    ['inv{Shift>}{Tab}', 'inv', false],
    ['qqq{Tab}', 'qqq', false],
    ['{Tab}', '', false],
  ])('takes %s as %j, and never traps the keyboard', async (keys, value, keepsFocus) => {
    render(<SnowQuest seed={1} />);
    await userEvent.type(prompt(), keys);
    expect(prompt()).toHaveValue(value);
    expect(document.activeElement === prompt()).toBe(keepsFocus);
  });

  it('gets the letters that are typed elsewhere in the game', async () => {
    render(<SnowQuest seed={1} />);
    await userEvent.click(button('Look'));
    await userEvent.keyboard('north{Enter}');
    expect(turns()).toBe(1);
  });
});

describe('a whole game', () => {
  it('is won by keyboard alone, doing as the hints say', async () => {
    const [match, onEnd] = [newMatch(), vi.fn()];
    render(<SnowQuest match={match} onEnd={onEnd} autoFocus />);
    await userEvent.keyboard('hint{Enter}');
    while (match.view.status === 'playing') {
      const before = match.view.turns;
      const { verb, person, ...rest } = match.hint() as Record<string, string>;
      await userEvent.paste([verb, ...Object.values(rest), person && `to ${person}`].join(' '));
      await userEvent.keyboard('{Enter}');
      expect(match.view.turns).toBe(before + 1);
    }
    expect(screen.getByRole('group', { name: 'Result' })).toHaveTextContent('Spring has come!');
    expect(onEnd.mock.calls[0][0].stats.hints).toBe(1);
  });

  it.each([1, 2, 3])('is won on seed %i without typing or focusing the prompt', async (seed) => {
    const match = createMatch(snowQuest, { seed });
    render(<SnowQuest match={match} />);
    const [field, group] = [prompt(), chips()];
    while (match.view.status === 'playing') {
      const { verb, direction, thing, target, person } = match.hint() as Record<string, string>;
      const words = { attack: 'attack|wake', fish: 'catch fish', take: `take (all|.*${thing})` }[
        verb
      ];
      const name = new RegExp(words ?? `^${verb}.*${thing ?? target ?? person ?? ''}`, 'i');
      const before = match.view.turns;
      await userEvent.click(
        direction
          ? screen.getByTitle(new RegExp(direction, 'i'))
          : within(group).getAllByText(name)[0],
      );
      expect(match.view.turns).toBeGreaterThan(before);
      expect(field).not.toHaveFocus();
      expect(roots()[0]).toContainElement(document.activeElement);
    }
    expect(match.view.status).toBe('won');
  });
});

describe("a host's moves", () => {
  it('are told as if they had been typed, after the opening', () => {
    const [match, typed] = [newMatch(), createInterpreter(newMatch())];
    render(<SnowQuest match={match} />);
    const opening = log().textContent;
    act(() => void match.play({ thing: 'letter', verb: 'take' }));
    expect(log().firstChild.textContent).toBe(opening);
    expect(reply().textContent).toBe(`› take letter${typed.send('take letter').text}`);
    act(() => void match.undo());
    expect(log().children).toHaveLength(3);
    finish(match);
    expect(within(log()).getAllByText('›')).toHaveLength(match.history.length + 1);
    expect(reply()).toHaveTextContent('The End');
    act(match.restart);
    expect(log().textContent).toBe(opening);
  });
});

describe('save and restore', () => {
  it('last while mounted without a key, and touch no storage', async () => {
    const touched = vi.spyOn(globalThis, 'localStorage', 'get');
    render(<SnowQuest seed={1} />);
    say('restore');
    expect(reply()).toHaveTextContent('There is no saved game to restore.');
    say('take letter. save');
    expect(reply()).toHaveTextContent('Saved, until you leave this page.');
    say('drop letter', 'north');
    await userEvent.click(button('Restore'));
    expect(announced()).toHaveTextContent('Restored.');
    expect(backpack()).toHaveTextContent('letter');
    expect(turns()).toBe(1);
    expect(touched).not.toHaveBeenCalled();
  });

  it('survive a reload with a key, as do the transcript and an open question', () => {
    const { unmount } = render(<SnowQuest seed={1} storageKey="game" />);
    say('save', 'take all', 'drop');
    const story = log().textContent;
    unmount();
    render(<SnowQuest seed={1} storageKey="game" />);
    expect(log().textContent).toBe(story);
    say('letter');
    expect(backpack()).not.toHaveTextContent('letter');
    say('restore');
    expect(turns()).toBe(0);
  });

  it('keep the hints on the record', () => {
    const [match, onEnd] = [newMatch(), vi.fn()];
    render(<SnowQuest match={match} onEnd={onEnd} />);
    say('save', 'hint', 'restore');
    finish(match);
    expect(onEnd.mock.calls[0][0].stats.hints).toBe(1);
  });

  function reloadWith({ slot, ...changes }) {
    const { unmount } = render(<SnowQuest seed={1} storageKey="game" />);
    say('north');
    unmount();
    const record = JSON.parse(localStorage.getItem('game'));
    const [{ memo, series }] = record.games;
    Object.assign(memo, changes);
    if (slot) record.series[series] = { results: [], notes: [{ key: 'slot', at: 1, value: slot }] };
    localStorage.setItem('game', JSON.stringify(record));
    render(<SnowQuest seed={1} storageKey="game" />);
  }

  it('play on when the slot is damaged', () => {
    reloadWith({ slot: '{', memory: 7 });
    say('restore');
    expect(reply()).toHaveTextContent('could not be opened');
    expect(turns()).toBe(1);
  });

  it.each([
    { entries: 'none' },
    { entries: [null] },
    { entries: [{ id: 0, text: {} }] },
    { entries: [{ id: 0, text: '', map: 1 }] },
    { entries: [1, 1].map((id) => ({ id, text: '' })), nextId: 2 },
    { nextId: 0 },
    { slot: 4 },
  ])('start afresh, with a notice, from damaged transcript %#', (changes) => {
    reloadWith(changes);
    expect(screen.getByRole('alert')).toHaveTextContent('could not be opened');
    expect(turns()).toBe(0);
  });
});

it('plays in silence with no Web Audio', async () => {
  render(<SnowQuest seed={1} />);
  await userEvent.click(screen.getByRole('switch', { name: 'Music' }));
  say('north');
  expect(turns()).toBe(1);
});
