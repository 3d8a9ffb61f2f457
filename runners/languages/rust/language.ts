import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cachedBuild } from '../build-cache.ts';
import type { Language } from '../language.ts';
import { compileError, findTool, runTool } from '../tool.ts';

const FLAGS = ['--edition', '2021', '-O'];

export const rust: Language = {
  name: 'Rust',
  extensions: ['.rs'],
  allowedTime: (base) => base,
  async build(source, scope) {
    const rustc = await findTool(scope, {
      names: ['rustc'],
      ask: ['--version'],
      install: 'Rust (rustup, or apt install rustc)',
    });
    const folder = await cachedBuild(scope, [rustc, FLAGS, source.text], async (cwd) => {
      writeFileSync(join(cwd, 'main.rs'), source.text);
      const { ok, said } = await runTool(scope, [...rustc.command, ...FLAGS, 'main.rs', '-o', 'program'], { cwd });
      if (!ok) throw compileError(source, said.replaceAll('main.rs', source.path));
    });
    return { command: [join(folder, 'program')] };
  },
};
