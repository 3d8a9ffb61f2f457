import { GridproofError } from '../grid/error.ts';
import { gridsOf, lawNamed, MATCHES_ORACLE } from '../model/law.ts';
import { isRight, type Problem } from '../model/problem.ts';
import type { StoredCase } from '../model/stored-case.ts';
import { cut } from '../model/wording.ts';
import type { Court } from './court.ts';
import { applyLaw } from './law-answers.ts';
import { storedTrial } from './trial.ts';

const squeezed = (text: string): string => text.trim().replace(/\s+/g, ' ');

function checkAnswer(problem: Problem, { file, grid, answer }: StoredCase, expected: string): void {
  if (!answer || squeezed(answer.text) === squeezed(expected) || isRight(problem, grid, answer.text, expected)) return;
  const [onFile, right] = [answer.text, expected].map((text) => JSON.stringify(cut(text, 80)));
  throw new GridproofError(`${answer.file} holds ${onFile}, but the oracle's answer for ${file} is ${right}`);
}

/** Refuses files that the oracle disputes, since they would accuse a right program. Returns notes. */
export async function checkStoredCases(
  { problem, oracle }: Pick<Court, 'problem' | 'oracle'>,
  cases: readonly StoredCase[],
): Promise<string[]> {
  const notes: string[] = [];
  const answers = await oracle(cases.map((stored) => stored.grid));
  for (const [index, stored] of cases.entries()) {
    checkAnswer(problem, stored, answers[index]);
    if (!stored.law) continue;
    const { name, file } = stored.law;
    const law = lawNamed(problem.laws, name);
    if (!law) notes.push(`${file} names the unknown law ${name}, so it was replayed under ${MATCHES_ORACLE} alone.`);
    const trial = law?.holds && storedTrial(law, stored);
    if (law && trial && !applyLaw(law, trial, await oracle(gridsOf(trial))).holds) {
      throw new GridproofError(`${file} is damaged: the oracle itself breaks ${name} on its grids`);
    }
  }
  return notes;
}
