import { type Law, MATCHES_ORACLE } from '../model/law.ts';
import { ignoredFieldNotes } from '../model/problem.ts';
import { type LawResult, leadingFirst, NO_CASE, type ProblemReport, type Proof } from '../model/report.ts';
import { seconds } from '../model/wording.ts';
import type { Run } from './run.ts';
import type { Search } from './search.ts';
import { isSelected } from './settings.ts';

/** A subject's part of the report, before it is told where the subject came from. */
export type SubjectResult = Omit<ProblemReport, 'file' | 'fingerprint'>;

/** The greatest domain that was enumerated to its end, with all the ones within it. */
function proofOf({ ledger }: Run, search: Search | undefined): Proof | undefined {
  let proof: Proof | undefined;
  for (const cursor of search?.cursors ?? []) {
    if (cursor.stream.kind !== 'enumeration') continue;
    if (!search?.isFinished(cursor)) break;
    const domain = ledger.skipsDoubtful ? `${cursor.stream.name}, doubtful ones aside` : cursor.stream.name;
    proof = { domain, cases: (proof?.cases ?? 0) + cursor.cases };
  }
  return proof;
}

function whySkipped({ settings, plan, ledger }: Run, law: Law, otherwise: string): string {
  if (!isSelected(law.name, settings)) return 'not chosen by --law';
  if (!plan.laws.includes(law.name)) return "needs the solver's internals";
  return ledger.whyOver ?? otherwise;
}

function resultOf(run: Run, law: Law, proof: Proof | undefined, otherwise: string): LawResult {
  const { name, statement } = law;
  const cases = run.ledger.cases[name];
  const result = { name, statement, cases, proved: null, reason: null };
  if (run.ledger.failedLaws.has(name)) return { ...result, status: 'failed' };
  const share = name === MATCHES_ORACLE && proof && run.settings.shard ? { share: proof } : {};
  if (cases === 0) return { ...result, ...share, status: 'skipped', reason: whySkipped(run, law, otherwise) };
  const isProof = name === MATCHES_ORACLE && proof && proof.cases > 0 && !run.settings.shard;
  return { ...result, ...share, status: 'held', proved: isProof ? proof : null };
}

function leftOutOf({ ledger, plan }: Run, searches: readonly Search[]): string[] {
  const open = searches.flatMap((search) => search.cursors.filter((cursor) => !search.isFinished(cursor)));
  const names = open
    .filter(({ stream }) => stream.kind !== 'enumeration' && Number.isFinite(stream.count))
    .map(({ stream }) => stream.name);
  const parts = [...new Set(names)].map((name) => `some ${name}`);
  const domain = open.findLast(({ stream }) => stream.kind === 'enumeration');
  if (domain) parts.push(`part of the enumeration of ${domain.stream.name}`);
  if (parts.length === 0) return [];
  if (ledger.whyOver && !ledger.interrupted) return [`the remaining cases: ${ledger.whyOver}`];
  const why =
    ledger.whyOver ?? (plan.time === undefined ? 'their laws had failed' : `the time of ${seconds(plan.time)} ran out`);
  return [`${parts.join(', ')}: ${why}`];
}

export function summarize(
  run: Run,
  searches: readonly Search[],
  otherwise = run.settings.shard ? NO_CASE.inShard : NO_CASE.atAll,
): SubjectResult {
  const { court, ledger } = run;
  const proof = proofOf(run, searches.at(-1));
  return {
    name: court.problem.name,
    subject: court.subject.name,
    executions: court.subject.executions + ledger.otherExecutions,
    laws: court.problem.laws.map((law) => resultOf(run, law, proof, otherwise)),
    findings: leadingFirst(ledger.findings),
    labels: ledger.labels,
    sizes: ledger.sizes,
    leftOut: leftOutOf(run, searches),
    notes: [...ignoredFieldNotes(court.problem), ...court.subject.notes, ...ledger.notes],
  };
}
