import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, it, vi } from 'vitest';
import { hangman, hangmanLabels } from '@games/core/hangman';
import { Hangman } from '@games/react/hangman';
import { button, describeEmbedding, englishIn, pseudoLabels, roots } from '../../test/embedding.js';

const word = () => screen.getByRole('img', { name: /^Secret word/ });
const status = () => screen.getByRole('status');
const figure = (name) => screen.getByText(name).nextSibling.textContent;
const type = (letters) => userEvent.type(screen.getByRole('textbox'), letters);

describeEmbedding({
  Game: Hangman,
  game: hangman,
  moveButton: (root, skip = 0) => within(root).getAllByRole('button', { name: /^.$/ })[skip],
  badProps: [
    [{ words: [] }, /words.*an empty list/],
    [{ word: '1234' }, /word.*letter/],
    [{ drawing: 'cat' }, /drawing.*"cat"/],
    [{ keyboard: 'qwerty' }, /keyboard.*"qwerty"/],
  ],
});

describe('a game', () => {
  it('wins rattata, refusing the second a', async () => {
    render(<Hangman word="rattata" />);
    expect(status()).toHaveTextContent('Welcome to the Hangman game.');
    expect(screen.getByText(/Pokemon character name.*only six incorrect guesses/)).toBeVisible();
    await type('a');
    expect(status()).toHaveTextContent('Correct.');
    expect(word()).toHaveTextContent('Secret word: ?a??a?a');
    await type('s');
    expect(status()).toHaveTextContent('Incorrect. You have 5 incorrect guesses left.');
    await type('tga');
    expect(status()).toHaveTextContent('You already guessed a. Choose another letter.');
    await type('r');
    expect(status()).toHaveTextContent('You win!');
    expect(word()).toHaveTextContent('Secret word: rattata');
    expect(screen.getByText('5 guesses · 2 misses · 0 hints')).toBeVisible();
    expect(screen.getByRole('group', { name: 'Result' })).toHaveFocus();
  });

  it('loses ekans, which is nowhere in the markup until then', async () => {
    render(<Hangman word="ekans" />);
    for (const letter of 'tsmgzp') await userEvent.click(button(letter));
    expect(word()).toHaveTextContent('????s');
    expect(roots()[0].outerHTML).not.toMatch(/ekan/);
    await userEvent.click(button('b'));
    expect(status()).toHaveTextContent('The secret word was ekans. You lose!');
    expect(figure('Guesses')).toBe('7');
  });

  it('spells the word and marks the keys for a screen reader', async () => {
    render(<Hangman word="Mr. Mime" />);
    await type('mx');
    const spelt = 'Secret word: M, blank, ., space, M, blank, m, blank';
    expect(word()).toHaveAccessibleName(spelt);
    expect(status()).toHaveTextContent(`You have 5 incorrect guesses left. ${spelt}`);
    expect(button('m, correct')).toHaveAttribute('aria-disabled', 'true');
    expect(button('x, incorrect')).toHaveAttribute('aria-disabled', 'true');
  });

  it('tells a screen reader the length, and at a win the word and the figures', async () => {
    render(<Hangman words={[{ word: 'ox-cart', clue: 'Slow' }]} />);
    expect(screen.getByRole('textbox')).toHaveAccessibleDescription('6 letters. Clue: Slow');
    await type('oxcart');
    expect(status()).toHaveTextContent('You win! The word was ox-cart.');
    expect(document.activeElement).toHaveAccessibleDescription(/^Solved! 6 guesses, 0 misses/);
  });

  it.each(['button', 'textbox'])('charges nothing for other keys on a %s', async (role) => {
    render(<Hangman word="cat" />);
    act(() =>
      screen
        .getAllByRole(role)
        .at(role === 'button' ? 5 : 0)
        .focus(),
    );
    await userEvent.keyboard('3{Shift}{F5}');
    await userEvent.paste('ab');
    expect(figure('Guesses')).toBe('0');
    await userEvent.keyboard('C');
    expect(word()).toHaveTextContent('c??');
  });

  it('takes the letter that a dead key composes, and not the accent', () => {
    render(<Hangman word="año" locale="es" />);
    fireEvent.keyDown(button('a'), { key: 'Dead' });
    const field = screen.getByRole('textbox');
    expect(field).toHaveFocus();
    fireEvent.input(field, { target: { value: '˜' }, isComposing: true });
    fireEvent.input(field, { target: { value: 'ñ' }, isComposing: true });
    fireEvent.compositionEnd(field);
    expect(word()).toHaveTextContent('?ñ?');
    expect(figure('Guesses')).toBe('1');
  });

  it('takes letters typed with AltGr or Option', () => {
    render(<Hangman word="łaß" locale="pl" />);
    fireEvent.keyDown(roots()[0], {
      key: 'ł',
      ctrlKey: true,
      altKey: true,
      modifierAltGraph: true,
    });
    fireEvent.keyDown(roots()[0], { key: 'ß', altKey: true });
    expect(word()).toHaveTextContent('ł?ß');
  });

  it('wins ёжик on the keys offered', async () => {
    render(<Hangman word="ёжик" locale="ru" />);
    for (const letter of 'ёжик') await userEvent.click(button(letter));
    expect(status()).toHaveTextContent('You win!');
  });

  it('has one tab stop for the keys, and arrows between them', async () => {
    render(<Hangman word="cat" autoFocus />);
    await userEvent.keyboard('{Tab}{ArrowRight}{ArrowRight}{Enter}{Tab}');
    expect(word()).toHaveTextContent('c??');
    expect(button('Hint')).toHaveFocus();
  });

  it('gives a letter as a hint and says so, unless hints are off', async () => {
    const { rerender } = render(<Hangman word="aa" />);
    await userEvent.click(button('Hint'));
    expect(screen.getByText('1 guess · 0 misses · 1 hint')).toBeVisible();
    rerender(<Hangman word="aa" controls={{ hint: false }} />);
    expect(screen.queryByRole('button', { name: 'Hint' })).toBeNull();
  });

  it('shows a clue as text', () => {
    const clue = '<img src=x onerror=alert(1)>';
    render(<Hangman words={[{ word: 'cat', clue }]} />);
    expect(screen.getByText(`Clue: ${clue}`)).toBeVisible();
    expect(document.querySelector('img')).toBeNull();
  });

  it('ignores letters while the rules are open, and Escape closes them', async () => {
    render(<Hangman word="cat" />);
    await userEvent.click(button('How to play'));
    await userEvent.keyboard('c{Escape}');
    expect(button('How to play')).toHaveFocus();
    expect(word()).toHaveTextContent('???');
  });
});

describe('a list', () => {
  const words = ['a', 'b', 'c'].map((letter) => ({ word: letter, clue: letter }));
  const secret = () => screen.getByText(/^Clue/).textContent.at(-1);

  it('goes through every word across reloads, keeps the score and ends with those missed', async () => {
    const onListEnd = vi.fn();
    const played = [];
    const mount = () =>
      render(<Hangman words={words} maxMisses={1} storageKey="class" onListEnd={onListEnd} />);
    let page = mount();
    for (const won of [true, false, true]) {
      if (played.length) await userEvent.click(button('Next word'));
      const wrong = won ? [] : ['z'];
      const elapsedMs = expect.any(Number);
      played.push({ word: secret(), won, misses: wrong.length, hints: 0, wrong, elapsedMs });
      await type(won ? secret() : 'z');
      page.unmount();
      page = mount();
    }
    expect(played.map((result) => result.word).sort()).toEqual(['a', 'b', 'c']);
    expect(onListEnd).toHaveBeenCalledExactlyOnceWith({ results: played });
    expect(['Word', 'Wins', 'Streak'].map(figure)).toEqual(['3/3', '2', '1']);
    expect(screen.getByText(`Missed: ${played[1].word}`)).toBeVisible();
    await userEvent.click(button('Play again'));
    expect(['Word', 'Wins', 'Streak'].map(figure)).toEqual(['1/3', '2', '1']);
  });

  it('ends with a summary to copy, which marks the words solved with hints', async () => {
    const user = userEvent.setup();
    render(<Hangman words={words.slice(0, 2)} maxMisses={1} />);
    const hinted = secret();
    await user.click(button('Hint'));
    await user.click(button('Next word'));
    await user.click(button('z'));
    await user.click(button('Copy result'));
    expect(await navigator.clipboard.readText()).toBe(
      `Hangman\nThat was the whole list: you found 1 of 2.\nMissed: ${secret()}\nSolved with hints: ${hinted}`,
    );
  });

  it('holds only dots in the field for a secret, however it is edited, round after round', async () => {
    const onEnd = vi.fn();
    render(<Hangman words={words} onEnd={onEnd} />);
    await userEvent.click(button('Two players'));
    await userEvent.keyboard('xcat{Backspace}{ArrowLeft}o{Home}{Delete}{End}l');
    expect(screen.getByLabelText(/^Secret word for/)).toHaveValue('••••');
    await userEvent.keyboard('{Enter}');
    await userEvent.keyboard('coal');
    expect(word()).toHaveTextContent('coal');
    expect(onEnd.mock.calls[0][0].scored).toBe(false);
    await userEvent.click(button('Set another word'));
    await userEvent.keyboard('ox{Enter}');
    expect(word()).toHaveTextContent(/: \?\?$/);
  });

  it('keeps a half-typed secret when Escape ends a composition', async () => {
    render(<Hangman words={words} />);
    await userEvent.click(button('Two players'));
    await userEvent.keyboard('ne');
    const field = screen.getByLabelText(/^Secret word for/);
    fireEvent.keyDown(field, { key: 'Escape', isComposing: true });
    expect(field).toHaveFocus();
    expect(field).toHaveValue('••');
  });

  it('calls onListEnd even when onEnd takes the game away', async () => {
    const onListEnd = vi.fn();
    const page = render(
      <Hangman words={['a']} onEnd={() => page.unmount()} onListEnd={onListEnd} />,
    );
    await type('a');
    expect(onListEnd).toHaveBeenCalledOnce();
  });

  it('stores its place in a list, but not the list', () => {
    const many = Array.from({ length: 2000 }, (_, index) => `word ${index}`);
    render(<Hangman words={many} storageKey="class" />);
    expect(localStorage.getItem('class').length).toBeLessThan(1000);
  });

  it('lets one player hide a word for the other, then goes on where it was', async () => {
    render(<Hangman words={words} />);
    const waiting = secret();
    await type('xy');
    await userEvent.click(button('Two players'));
    await userEvent.keyboard('123{Enter}');
    expect(screen.getByRole('alert')).toHaveTextContent('at least one letter');
    await userEvent.keyboard('zebu');
    expect(roots()[0].outerHTML).not.toMatch(/zebu/);
    await userEvent.keyboard('{Enter}');
    expect(word()).toHaveTextContent('123????');
    await userEvent.keyboard('zebu');
    await userEvent.click(button('Play again'));
    expect([secret(), figure('Wins'), figure('Misses left')]).toEqual([waiting, '0', '4']);
  });
});

it('leaves no English under a translation', async () => {
  const labels = { ...pseudoLabels(hangmanLabels), howToPlay: '?', settings: '2' };
  render(<Hangman words={['ёж']} locale="ru" maxMisses={2} labels={labels} lang="ru" />);
  const english = englishIn(roots()[0]);
  for (const name of ['?', '2', '2', 'ё', /^ё, /, 'а', 'б']) {
    await userEvent.click(button(name));
    english.push(...englishIn(roots()[0]));
  }
  expect(roots()[0]).toHaveAttribute('data-state', 'lost');
  expect(english).toEqual([]);
});
