/** The entry point of the checkout's npm scripts, which makes up for what `npm run` does to a command line. */
import { shellWords } from '../model/shell-words.ts';
import { main } from './main.ts';
import { EXIT, printError } from './output.ts';
import { allOptions } from './program.ts';

/** npm keeps the flags that come before `--`, and leaves only a trace of each in the environment. */
function swallowedFlags(): { words: string[]; lacksValue: boolean }[] {
  const options = new Map(allOptions().map((option) => [option.long, option]));
  return [...options.values()].flatMap(({ long = '', negate, required }) => {
    const value = process.env[`npm_config_${long.replace(/^--(no-)?/, '').replaceAll('-', '_')}`];
    if (value === undefined || (value === '') !== negate) return [];
    // With a space before its value, the flag is taken for a switch and the value is passed on.
    const lacksValue = required && value === 'true';
    return [
      { words: required && !lacksValue ? value.split('\n\n').flatMap((one) => [long, one]) : [long], lacksValue },
    ];
  });
}

function rightCommand(swallowed: ReturnType<typeof swallowedFlags>, args: string[]): string {
  const script = process.env.npm_lifecycle_event ?? 'gridproof';
  const passed = script === 'prove' ? args.slice(1) : args;
  const bare = swallowed.filter((flag) => flag.lacksValue);
  // One loose value must be the last argument. Of several, the order is lost.
  const values = passed.splice(Math.max(0, passed.length - bare.length));
  const flags = swallowed.flatMap(({ words, lacksValue }) =>
    lacksValue ? [...words, (bare.length === 1 && values[0]) || 'VALUE'] : words,
  );
  return shellWords(['npm', 'run', script, '--', ...passed, ...flags]);
}

const args = process.argv.slice(2);
const swallowed = swallowedFlags();
if (swallowed.length > 0) {
  const names = swallowed.map(({ words }) => words[0]).join(', ');
  printError(
    `npm kept ${names} for itself, so nothing was checked. Put -- before the flags: ${rightCommand(swallowed, args)}`,
  );
  process.exitCode = EXIT.couldNotCheck;
} else {
  // npm has moved to the package's root, but paths are relative to where they were typed.
  if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  process.exitCode = await main(args);
}
