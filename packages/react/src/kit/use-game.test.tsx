import { act, renderHook } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';
import { hangman } from '@games/core';
import { useGame } from '@games/react';

function Word(options) {
  return useGame(hangman, options).view?.disguised ?? 'waiting';
}

it('deals on the server only with a seed', () => {
  expect(renderToString(<Word word="cat" seed={1} />)).toBe('???');
  expect(renderToString(<Word word="cat" />)).toBe('waiting');
});

it('follows its match, and starts another only when an option changes', () => {
  const { result, rerender } = renderHook((words) => useGame(hangman, { words }), {
    initialProps: ['cat'],
  });
  act(() => void result.current.match.play('a'));
  rerender(['cat']);
  expect(result.current.view.disguised).toBe('?a?');
  rerender(['horse']);
  expect(result.current.view.disguised).toBe('?????');
});

it('keeps its match when the same options are written another way', () => {
  const { result, rerender } = renderHook((options) => useGame(hangman, options), {
    initialProps: { seed: 1, maxMisses: 5 },
  });
  const { match } = result.current;
  rerender({ maxMisses: 5, seed: '1', word: undefined });
  expect(result.current.match).toBe(match);
});
