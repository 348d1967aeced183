import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Hangman } from '@games/react/hangman';
import { button, roots } from '../../test/embedding.js';

const field = () => screen.getByRole('textbox');
const word = () => screen.getByRole('img', { name: /^Secret word/ });
const figure = (name) => screen.getByText(name).nextSibling.textContent;
const wait = (ms) => act(() => vi.advanceTimersByTime(ms));
const typeInField = (text) => fireEvent.input(field(), { target: { value: text } });
const typeOnCard = (key) => fireEvent.keyDown(roots()[0], { key });
const compose = (value) => fireEvent.input(field(), { target: { value }, isComposing: true });
const rows = () =>
  [...screen.getByRole('toolbar', { name: 'Letters' }).children].map((row) =>
    [...row.children].map((key) => key.textContent || '_').join(''),
  );

afterEach(() => vi.useRealTimers());

describe.each([typeInField, typeOnCard])('a sign of several keys (%#)', (type) => {
  it.each(['किताब', 'กิน', 'น้ำ', 'ที่นี่', 'பால்', 'கொடு'.normalize('NFD'), 'ज़िंदगी'])(
    'wins %s, key by key, with no miss',
    (secret) => {
      vi.useFakeTimers();
      render(<Hangman word={secret} />);
      for (const key of secret) {
        type(key);
        wait(900);
      }
      wait(100);
      expect(screen.getByRole('status')).toHaveTextContent('You win!');
      expect(figure('Misses left')).toBe('6');
    },
  );

  it('is guessed as soon as it is whole, and a bare letter after a second', () => {
    vi.useFakeTimers();
    render(<Hangman word="किताब" />);
    for (const key of 'ताब') type(key);
    wait(999);
    expect(word()).toHaveTextContent(/\?ता\?$/);
    wait(1);
    expect(word()).toHaveTextContent(/\?ताब$/);
  });
});

it('guesses a Korean syllable that its input method leaves open, but not half of one', () => {
  vi.useFakeTimers();
  render(<Hangman word="한글" />);
  compose('ㅎ');
  wait(5000);
  compose('하');
  wait(900);
  compose('한');
  wait(1000);
  expect([word().textContent, figure('Guesses')]).toEqual(['Secret word: 한?', '1']);
});

it('charges nothing for a keyboard left in another language, and says why', async () => {
  render(<Hangman words={['привет']} locale="ru" daily />);
  await userEvent.type(field(), 'ghbdtn');
  expect(screen.getByRole('status')).toHaveTextContent(/^n has no key.*keyboard’s language/);
  expect(figure('Misses left')).toBe('6');
});

describe('the pad', () => {
  it('is the kana table for Japanese, with the arrows following it', async () => {
    render(<Hangman word="がっこう" />);
    expect(rows()).toEqual([
      'あかさたなはまやらわ',
      'いきしちにひみ_り_',
      'うくすつぬふむゆるを',
      'えけせてねへめ_れ_',
      'おこそとのほもよろん',
      expect.stringMatching(/^が.*っ/),
    ]);
    act(() => button('ま').focus());
    await userEvent.keyboard('{ArrowDown}{ArrowRight}{ArrowDown}');
    expect(button('る')).toHaveFocus();
  });

  it.each([
    ['en', 'cat', ['qwertyuiop', 'asdfghjkl', 'zxcvbnm']],
    ['fr', 'chat', ['azertyuiop', 'qsdfghjklm', 'wxcvbnæœ']],
    ['de-AT', 'Katze', ['qwertzuiop', 'asdfghjkl', 'yxcvbnmß']],
    ['es', 'gato', ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm']],
    ['pl', 'kot', ['qwertyuiop', 'asdfghjkl', 'zxcvbnm', 'ąćęłńóśźż']],
    ['ru', 'кот', ['йцукенгшщзх', 'фывапролджэ', 'ячсмитьбюъё']],
    ['en', 'кот', ['йцукенгшщзх', 'фывапролджэ', 'ячсмитьбюъ']],
    ['he', 'חתול', ['קראטופ', 'שדגכעיחל', 'זסבהנמצת']],
  ])('has the keyboard rows of %s for %s', (locale, secret, expected) => {
    render(<Hangman word={secret} locale={locale} keyboard="layout" />);
    expect(rows()).toEqual(expected);
  });

  it.each(['猫', 'किताब', 'կատու', 'قطة'])('keeps every key of %s in keyboard order', (secret) => {
    const names = (keyboard) => {
      const { container } = render(<Hangman word={secret} keyboard={keyboard} />);
      const keys = within(within(container).getByRole('toolbar', { name: 'Letters' }));
      return keys.getAllByRole('button').map((key) => key.textContent);
    };
    expect(names('layout').sort()).toEqual(names('alphabet').sort());
  });
});
