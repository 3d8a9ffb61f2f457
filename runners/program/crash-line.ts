/** A signal says nothing of where a native program crashed. Its build with sanitizers prints the stack. */
import type { Outcome, Subject } from '../../model/subject.ts';
import { sourceLineIn } from '../languages/c/sanitizer-report.ts';
import type { Launch, SourceFile } from '../languages/language.ts';

/** The same build, but it prints the stack for an uncaught exception too, and gives no verdict of its own. */
export const forStackTrace = ({ env, ...launch }: Launch): Launch => ({
  ...launch,
  env: { ...env, ASAN_OPTIONS: `${env?.ASAN_OPTIONS}:handle_abort=1` },
  faultIn: undefined,
});

/** Adds the source line to each crash of a fresh run, since it is those that get reported. */
export function withCrashLines(
  answer: Subject['answer'],
  source: SourceFile,
  openTraced: () => Promise<Subject | undefined>,
): Subject['answer'] {
  return async (inputs, options): Promise<Outcome[]> => {
    const outcomes = await answer(inputs, options);
    const last = outcomes.at(-1);
    if (!options?.fresh || typeof last?.error?.exitStatus !== 'string') return outcomes;
    const traced = await openTraced();
    if (!traced) return outcomes;
    const quiet = { ...options, onOutput: undefined };
    const [{ error }] = await traced.answer([inputs[outcomes.length - 1]], quiet).finally(() => traced.close());
    const detail = last.error.detail + sourceLineIn(error?.stderr ?? '', source);
    return outcomes.with(-1, { ...last, error: { ...last.error, detail } });
  };
}
