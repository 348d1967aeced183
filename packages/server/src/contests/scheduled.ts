import { GameError } from '@games/core/engine';
import * as v from 'valibot';
import type { Context } from '../context.js';
import { listOf } from './contest.js';
import { Made } from './definition.js';
import { checkContest, draftContest, rowOf } from './owner.js';

/**
 * Gives each contest in the host's settings its row and its secret seed. Edited options reach a
 * list at once and a daily contest from its next unopened day; one puzzle that was opened stays.
 */
export async function storeScheduled(context: Context): Promise<void> {
  const { db, settings } = context;
  for (const [id, definition] of Object.entries(settings.contests)) {
    const contest = draftContest(context, id, definition);
    await checkContest(contest);
    const { game, options } = definition;
    const row = rowOf(contest, { game, options });
    await db
      .insertInto('games_contests')
      .values(row)
      .onConflict((it) => it.doNothing())
      .execute();
    const stored = await db
      .selectFrom('games_contests')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const old = v.parse(Made, JSON.parse(stored.definition));
    if (old.game !== game) {
      throw new GameError(
        'invalid-option',
        `The contest "${id}" is of ${old.game}. Give a contest of ${game} another name.`,
      );
    }
    await db
      .updateTable('games_contests')
      .set({ definition: row.definition, revision: stored.revision + (listOf(contest) ? 1 : 0) })
      .where('id', '=', id)
      .where('definition', '!=', row.definition)
      .execute();
  }
}
