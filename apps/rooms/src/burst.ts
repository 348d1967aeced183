// More would keep the first guest waiting, and save little.
const MOST_TASKS = 64;

/**
 * Returns a function that puts a task off until the end of this turn of the event loop.
 * Reads, moves and sends cost less in runs of one kind, as each drives the others' code from the cache.
 */
export function createBurst(): (task: () => void) => void {
  const tasks: (() => void)[] = [];

  function runAll(): void {
    for (const task of tasks.splice(0)) task();
  }

  return (task) => {
    tasks.push(task);
    if (tasks.length === 1) setImmediate(runAll);
    if (tasks.length === MOST_TASKS) runAll();
  };
}
