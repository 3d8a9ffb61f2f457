/** Checks that concern a whole description, and not one line of it. */
import { MAX_AREA } from '../../grid/define-space.ts';
import { MAX_INPUT_BYTES } from '../../grid/read.ts';
import { GridproofError } from '../../model/error.ts';
import { figure } from '../../model/wording.ts';
import { type Origin, variableAt } from '../expression.ts';
import { nameOf } from '../legality.ts';
import type { CaseRule, InputModel } from '../model.ts';
import { leastVolume, MOST_BYTES, roomForCases, shapeVariables, textExpression } from '../sizes.ts';
import { nearestForm } from './forms.ts';
import { DescriptionError, type ParsedLine } from './parse.ts';
import { isLayout, isRule } from './syntax.ts';

export function unbounded(name: string, end: string, origin: Origin): DescriptionError {
  const form = nearestForm(origin.text);
  // A misspelt rule can pass for a line of names, as `T testcases` does.
  const mayBeRule = /^\w{4,}$/.test(name) && nearestForm(name) !== 'N M K';
  const hint = mayBeRule ? `. If it is not meant as a name, the nearest form is \`${form}\`` : '';
  return new DescriptionError(
    `${name} has no ${end} value: add its limits, such as \`1 <= ${name} <= 100\`${hint}`,
    origin,
  );
}

/** Refuses a name without limits, and limits under which an input would be too large. */
export function checkRanges(model: InputModel): void {
  for (const variable of model.variables) {
    const { index, origin } = variable;
    const [least, most] = model.ranges.of(variableAt(index));
    if (!Number.isFinite(least) || !Number.isFinite(most))
      throw unbounded(nameOf(variable), Number.isFinite(least) ? 'greatest' : 'least', origin);
    if (!Number.isSafeInteger(least) || !Number.isSafeInteger(most))
      throw new DescriptionError(
        `${nameOf(variable)} may be beyond the limit of ±9 × 10^15 for integers: lower its limits`,
        origin,
      );
  }
  for (const { cells, origin } of model.grids) {
    if (
      !cells
        .flat()
        .flatMap((end) => model.ranges.of(end))
        .every((end) => Math.abs(end) <= Number.MAX_SAFE_INTEGER)
    )
      throw new DescriptionError('a cell may be beyond the limit of ±9 × 10^15 for integers: lower its limits', origin);
  }
  for (const variable of [undefined, ...shapeVariables(model), ...model.variables.filter(({ letters }) => letters)]) {
    if (leastVolume(model, variable) <= MAX_AREA) continue;
    const when = variable ? `with ${nameOf(variable)} at its greatest, ` : '';
    const origin = variable?.origin ?? model.grids[0]?.origin ?? model.variables[0].origin;
    throw new DescriptionError(
      `${when}an input would hold more than the limit of ${figure(MAX_AREA)} cells and values: lower the limits`,
      origin,
    );
  }
  if (model.ranges.of(textExpression(model, 'widest'))[0] > MOST_BYTES)
    throw new DescriptionError(
      `even the smallest input may be longer than the limit of ${MAX_INPUT_BYTES / 1024 ** 2} MB: lower the limits`,
      model.grids[0]?.origin ?? model.variables[0].origin,
    );
}

/** Refuses a closing line that is described and not copied, and more cases than an input has room for. */
export function checkCases(model: InputModel, { least, closing }: CaseRule, origin: Origin): void {
  if (/\w,|^["'].+["']$|\w ?=|^(end of|eof\W|the |an? [a-z]{3}|zero)| (is|are|and) /.test(closing.join(' ')))
    throw new DescriptionError(
      'write the closing line as the input has it, as in `cases until 0 0`. If there is none, write `cases until end`',
      origin,
    );
  const room = roomForCases(model);
  if (least > Math.max(1, room.cases))
    throw new DescriptionError(
      `${figure(least)} cases are past the limit of an input's size, which has room for ${figure(Math.max(1, room.cases))}. Allow fewer, as in \`1 <= T <= ${least}\``,
      origin,
    );
}

export function checkOrder(lines: readonly ParsedLine[], source: string): void {
  const layout = lines.filter(({ statement }) => isLayout(statement) || statement.is === 'cases');
  if (
    !layout.some(({ statement }) => isLayout(statement) && (statement.is !== 'values' || statement.fields.length > 0))
  )
    throw new GridproofError(
      `${source} has no layout. Start with the input's lines, such as \`N M\` and \`grid N x M of 0 1\``,
    );
  const lateCases = layout.slice(1).find(({ statement }) => statement.is === 'cases');
  if (lateCases)
    throw new DescriptionError(
      'the line about cases must come first, and only once: all the rest is one case',
      lateCases.origin,
    );
  const firstRule = lines.find(({ statement }) => isRule(statement))?.origin.line ?? Infinity;
  const late = layout.find(({ origin }) => origin.line > firstRule);
  if (late)
    throw new DescriptionError(
      `expected a rule, since the layout comes before the rules. The nearest form is \`${nearestForm(late.origin.text)}\``,
      late.origin,
    );
}

/** Refuses a setting that is given twice, or that no program could keep to. */
export function checkSettings(lines: readonly ParsedLine[]): void {
  const settings = lines.filter(({ statement }) => !isLayout(statement) && !isRule(statement));
  for (const { statement, origin } of settings) {
    const first = settings.find((other) => other.statement.is === statement.is)?.origin ?? origin;
    if (first !== origin)
      throw new DescriptionError(`line ${first.line} has said this already: keep one of the two`, origin);
    if (statement.is === 'any-order' && settings.some((other) => 'free' in other.statement))
      throw new DescriptionError('another line says which order is free: remove this one', origin);
    if (('ms' in statement && statement.ms === 0) || ('megabytes' in statement && statement.megabytes === 0))
      throw new DescriptionError('this limit must be above 0', origin);
  }
}
