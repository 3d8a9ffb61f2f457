import type { Problem } from '../../model/problem.ts';
import type { Subject } from '../../model/subject.ts';
import { languageOf } from '../languages/index.ts';
import type { SourceFile } from '../languages/language.ts';
import { chooseDelivery, compareWarmWithFresh } from './calibrate.ts';
import { Program } from './program.ts';
import { type ProgramOptions, subjectOf, withinScope } from './subject.ts';

/** Builds a judge-style program, and finds out how it wants to be run. */
export function fileSubject(source: SourceFile, problem: Problem, options: ProgramOptions): Promise<Subject> {
  return withinScope(options.signal, async (scope) => {
    const language = languageOf(source.path);
    const launch = await language.build(source, scope);
    const program = new Program(scope, options.fresh ? { ...launch, warm: undefined } : launch, options);
    if (launch.whyNotWarm && !options.fresh) program.notes.push(`It ran in fresh processes: ${launch.whyNotWarm}.`);
    if (launch.sanitize && !options.sanitize) program.notes.push('The sanitizers were skipped (--no-sanitize).');
    const sanitizing = options.sanitize ? launch.sanitize?.() : undefined;
    // A run that finds an error first never waits for it.
    sanitizing?.catch(() => {});
    const delivery = await chooseDelivery(program, source.text, options.probes, options.timeout);
    await compareWarmWithFresh(program, options.probes, options.timeout);

    const sanitized = async (): Promise<Subject | undefined> => {
      const build = await sanitizing;
      if (typeof build === 'string') program.notes.push(`The sanitizers were skipped: ${build}.`);
      if (typeof build !== 'object') return undefined;
      const checked = new Program(scope, build, options);
      checked.deliver(delivery);
      return subjectOf(source.path, problem, checked, scope, { close: () => checked.close() });
    };
    const allowedTime = problem.timeLimit === undefined ? undefined : language.allowedTime(problem.timeLimit);
    return subjectOf(source.path, problem, program, scope, {
      allowedTime,
      sanitized,
      dependencies: launch.dependencies,
    });
  });
}
