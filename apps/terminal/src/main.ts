import { run } from './run.js';

process.exitCode = await run(process.argv.slice(2), {
  input: process.stdin,
  output: process.stdout,
  errors: process.stderr,
  env: process.env,
  // npm runs scripts from the repository's root, and says where the user really is.
  directory: process.env.INIT_CWD ?? process.cwd(),
});
// An open pipe would otherwise keep a finished game waiting.
process.stdin.destroy();
