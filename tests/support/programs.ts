import { join } from 'node:path';
import { languageOf } from '../../runners/languages/index.ts';
import { readSource } from '../../runners/languages/source-file.ts';
import { Scope } from '../../runners/process/scope.ts';
import { LEAST_OUTPUT_LIMIT } from '../../runners/program/output-limit.ts';
import { Program } from '../../runners/program/program.ts';
import { folder } from './run.ts';

const SETTINGS = { jobs: 1, timeout: 20_000, seed: 1, isOracle: false, firstOutputLimit: LEAST_OUTPUT_LIMIT };

/** Builds the first of some files, with no problem and no engine. `use` gets a way to open programs of that build. */
export async function withBuild(files, use) {
  const home = folder(files);
  const source = readSource(join(home, Object.keys(files)[0]));
  const scope = new Scope();
  const programs = [];
  try {
    const launch = await languageOf(source.path).build(source, scope);
    const open = (settings = {}) => {
      programs.push(new Program(scope, launch, { ...SETTINGS, ...settings }));
      return programs.at(-1);
    };
    return await use(open, home);
  } finally {
    for (const program of programs) program.close();
    scope.close();
  }
}

/** What a judge would see of one execution. */
export async function resultOf(program, input, options = {}) {
  const [{ output, error }] = await program.run([input], { hashSeed: 7, ...options });
  return { output, verdict: error?.verdict, exitStatus: error?.exitStatus };
}
