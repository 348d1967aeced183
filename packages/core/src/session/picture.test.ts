import { createFloodItSession, createSnowQuestSession } from '@games/core';
import { expect, it } from 'vitest';

const daily = '2026-03-01';

async function pictureOf(session, choose) {
  await session.start();
  while (session.state.view.status === 'playing') {
    session.send({ type: 'play', move: choose(session.match) });
  }
  return session.state.daily.result.picture;
}

it('draws the growth of a flood in ten rising bars, of which only a win fills the last', async () => {
  const won = await pictureOf(createFloodItSession({ daily }), (match) => match.hint());
  const lost = await pictureOf(createFloodItSession({ daily }), (match) => match.moves()[0]);
  expect(won).toMatch(/^▁[▁-▇]{8}█$/);
  expect([...won].sort().join('')).toBe(won);
  expect(lost).toBe('▁'.repeat(10));
});

it('draws the health that an adventure ends with', async () => {
  const session = createSnowQuestSession({ daily });
  const picture = await pictureOf(session, (match) => match.hint());
  expect(picture).toBe(['♡♡♡', '♥♡♡', '♥♥♡', '♥♥♥'][session.state.view.health]);
});
