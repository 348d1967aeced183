// Prints what each entry point exports: node list-exports.cjs import|require ENTRY...
const [loader, ...entries] = process.argv.slice(2);
const load = loader === 'import' ? (entry) => import(entry) : require;

Promise.all(entries.map(async (entry) => [entry, Object.keys(await load(entry)).sort()])).then(
  (names) => console.log(JSON.stringify(Object.fromEntries(names))),
);
