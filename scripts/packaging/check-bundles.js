// Bundles one import at a time from the built packages, and checks that its first load brings in
// no other game, and nothing that should wait until a player asks for it.
import { filesOf, firstLoadOf } from './bundle.js';
import { componentOf, GAMES, LANGUAGES, rulesOf } from './packages.js';

const SHARED = ['engine', 'session', 'kit'];
/** The only libraries of a first load. */
const LIBRARIES = /\/node_modules\/(make-plural|valibot)\//;
/** Music, reviews, the daily panels and a room's controls, by the start of a file's name. */
const ON_DEMAND =
  /\/(music\/(band|score|voices)|review-body|replay|daily-panel|room-(bar|word))|^core\/.*\/review/;

const imports = [
  ...GAMES.flatMap((game) =>
    [
      [rulesOf(game), '@games/core'],
      [rulesOf(game), `@games/core/${game}`],
      [componentOf(game), '@games/react'],
      [componentOf(game), `@games/react/${game}`],
      [componentOf(game), 'games/react'],
      ['Root, Board', `@games/react/${game}/parts`],
    ].map(([names, source]) => ({ names, source, home: game })),
  ),
  { names: 'Adventure', source: '@games/react', home: 'adventure' },
  { names: 'checkStory', source: '@games/core', home: 'adventure' },
  { names: 'createMatch', source: '@games/core', home: 'engine' },
  { names: 'createSession', source: '@games/core/session', home: 'session' },
  { names: 'connectSession', source: '@games/core/remote', home: 'remote' },
  { names: 'useGame', source: '@games/react', home: 'kit' },
  { names: 'defineGame', source: '@games/react/kit', home: 'kit' },
];

const folderOf = (file) => /^(?:core|react)\/([^/]+)\//.exec(file)?.[1];

function problemsWith(files, home) {
  if (!files.some((file) => folderOf(file) === home)) return [`nothing of ${home}`];
  // SnowQuest runs on the adventure's engine, but needs no checking.
  const isBuiltOn = (file) => home === 'snow-quest' && /^\w+\/adventure\/(?!check\/)/.test(file);
  const isAllowed = (file) =>
    [home, ...SHARED].includes(folderOf(file)) || isBuiltOn(file) || LIBRARIES.test(file);
  return files.filter((file) => ON_DEMAND.test(file) || !isAllowed(file));
}

for (const { names, source, home } of imports) {
  const chunks = await firstLoadOf(`export { ${names} } from '${source}';`);
  const files = filesOf(chunks);
  const problems = problemsWith(files, home);
  if (!problems.length) continue;
  console.error(`The first load of ${names}, from ${source}, has ${problems.join(', ')}.`);
  process.exitCode = 1;
}
for (const code of LANGUAGES) {
  const source = `@games/core/languages/${code}`;
  const files = filesOf(await firstLoadOf(`export { hangmanLabels } from '${source}';`));
  const isOwn = (file) => file.startsWith(`core/languages/${code}/`);
  const isOtherGame = (file) => GAMES.some((game) => game !== 'hangman' && file.includes(game));
  const problems = files.filter((file) => !isOwn(file) || isOtherGame(file));
  if (!problems.length) continue;
  console.error(`hangmanLabels, from ${source}, brings in ${problems.join(', ')}.`);
  process.exitCode = 1;
}
if (!process.exitCode)
  console.log(`Each of ${imports.length + LANGUAGES.length} imports brings in only its own code.`);
