// The worker, with ways for a test to look inside its objects.
import * as real from '../worker.js';

export default real.default;

export class GameRoom extends real.GameRoom {
  swapRecord(text) {
    const before = this.ctx.storage.kv.get('room');
    this.ctx.storage.kv.put('room', text);
    return before;
  }
}

export class Lobby extends real.Lobby {
  /** Adds some rooms, and counts the rows that are read to add one more. */
  rowsReadAfter(rooms) {
    const add = () => this.enter(crypto.randomUUID(), crypto.randomUUID());
    for (let count = 0; count < rooms; count++) add();
    const { sql } = this.ctx.storage;
    const exec = sql.exec.bind(sql);
    const cursors = [];
    sql.exec = (...query) => cursors[cursors.push(exec(...query)) - 1];
    add();
    delete sql.exec;
    return cursors.reduce((total, { rowsRead }) => total + rowsRead, 0);
  }
}
