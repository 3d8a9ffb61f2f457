import { messageOf } from '../grid/error.ts';
import { falseYes } from '../model/false-yes.ts';
import { gridsOf, type Law, type Trial } from '../model/law.ts';
import { faultyLaw } from './trial.ts';

function readNumber(answer: string): number {
  if (!/^-?\d+(\.\d+)?(e[-+]?\d+)?$/i.test(answer)) throw new Error('it is no number');
  return Number(answer);
}

/** How a law fares: `unreadable` is the place of an answer that it cannot parse. */
export type Reading =
  { readonly holds: true } | { readonly holds: false; readonly unreadable?: number; readonly why?: string };

export function applyLaw(law: Law, trial: Trial, outputs: readonly string[]): Reading {
  const values: unknown[] = [];
  try {
    for (const [index, grid] of gridsOf(trial).entries()) values.push((law.read ?? readNumber)(outputs[index], grid));
  } catch (thrown) {
    return { holds: false, unreadable: values.length, why: messageOf(thrown) };
  }
  const [answer, ...answers] = values;
  let result: unknown;
  try {
    result = law.holds?.(answer, answers[0], { ...trial, given: trial.given, answers });
  } catch (thrown) {
    return { holds: false, why: messageOf(thrown) };
  }
  const fault = falseYes(result);
  if (fault) throw faultyLaw(law, fault);
  return result === undefined ? { holds: false, why: '`holds` returned nothing' } : { holds: Boolean(result) };
}
