/** The shrink passes that keep a case's size, and bring its numbers and words nearer to the simplest. */
import { nearestZero } from '../../input/cell-set.ts';
import type { InputModel, Variable } from '../../input/model.ts';
import { shapeVariables } from '../../input/sizes.ts';
import type { Value, Values } from '../../input/values.ts';
import { range } from '../../model/lists.ts';
import { halvings, type Proposal, resuming } from '../shrink/pass.ts';
import { FEW_VALUES } from './cell-passes.ts';
import { mend, withColumns } from './move.ts';
import { countStored } from './order.ts';
import type { CasePass } from './size-passes.ts';

/** Of a list, only this many items are lowered together with other values. */
const FEW_ITEMS = 4;

/** The numbers and labels that are neither sizes nor counts. */
function numberVariables(model: InputModel): Variable[] {
  const sizes = shapeVariables(model);
  return model.variables.filter(
    (variable) => variable.role !== 'count' && !variable.letters && !sizes.includes(variable),
  );
}

const simplestValue = ({ ranges }: InputModel, { index }: Variable): number =>
  nearestZero([ranges.least[index], ranges.most[index]]);

/** A value moved towards the simplest, but not past it. */
function towards(model: InputModel, variable: Variable, value: Value, steps: number): number {
  const offset = Number(value) - simplestValue(model, variable);
  return Number(value) - Math.sign(offset) * Math.min(steps, Math.abs(offset));
}

const scalarsAmong = (variables: readonly Variable[]): Variable[] => variables.filter(({ role }) => role === 'scalar');

/** Lowers whole names at once: all of them, and then each. The values that depend on them give way. */
export const lowerNames: CasePass = function* ({ model, values }) {
  const all = numberVariables(model);
  const lowerBy =
    (variables: readonly Variable[], steps: (distance: number, variable: Variable) => number): Proposal<Values> =>
    () => {
      const changes = variables.map((variable): [Variable, Value[]] => [
        variable,
        values.columns[variable.index].map((value) =>
          towards(model, variable, value, steps(Math.abs(Number(value) - simplestValue(model, variable)), variable)),
        ),
      ]);
      return mend(model, withColumns(values, changes), [...shapeVariables(model), ...scalarsAmong(variables)]);
    };
  const ranks = [
    ...new Set(
      all.flatMap(({ index }) => values.columns[index].slice(0, FEW_VALUES).map((value) => Math.abs(Number(value)))),
    ),
  ].sort((a, b) => a - b);
  for (const variables of [all, ...all.map((variable) => [variable])]) {
    yield lowerBy(variables, (distance) => distance);
    yield lowerBy(variables, (distance) => Math.ceil(distance / 2));
  }
  // Closes the gaps between the values, and so keeps their order.
  for (const [place, value] of ranks.entries()) {
    const gap = value - (ranks[place - 1] ?? -1) - 1;
    if (gap > 0)
      yield lowerBy(all, (distance, variable) =>
        distance + Math.abs(simplestValue(model, variable)) >= value ? gap : 0,
      );
  }
};

/** Lowers one value by bisection, or two of one item or line by the same amount, as the ends of a span need. */
export const lowerValues: CasePass = resuming(function* ({ model, values }) {
  const all = numberVariables(model);
  const groups = [
    scalarsAmong(all),
    ...model.lists.map((list) => all.filter((variable) => list.variables.includes(variable))),
  ];
  for (const group of groups.filter(([first]) => first && values.columns[first.index].length <= FEW_VALUES)) {
    const pairs = group.flatMap((first, place) => group.slice(place + 1).map((second) => [first, second]));
    for (const item of values.columns[group[0].index].keys()) {
      for (const variables of [...group.map((variable) => [variable]), ...pairs]) {
        const [{ index }] = variables;
        for (const steps of halvings(model.ranges.most[index] - model.ranges.least[index])) {
          yield () => {
            const own = variables.map((variable) => values.columns[variable.index][item]);
            const lower = variables.map((variable, place) => towards(model, variable, own[place], steps));
            if (lower.some((value, place) => Math.abs(value - Number(own[place])) < steps)) return undefined;
            const changes = variables.map(
              (variable, place) => [variable, values.columns[variable.index].with(item, lower[place])] as const,
            );
            return mend(model, withColumns(values, changes), [...shapeVariables(model), ...scalarsAmong(variables)]);
          };
        }
      }
    }
  }
});

/**
 * Lowers a named value together with the cells and the other values that equal it, or with all that are at least as
 * great. A fault that needs a cell to equal a threshold survives nothing else.
 */
export const lowerTogether: CasePass = resuming(function* ({ model, values }) {
  if (countStored(values) > FEW_VALUES) return;
  const all = numberVariables(model).filter(({ choices, labels }) => !choices && !labels);
  const lowerFrom = (own: number, steps: number, takesGreater: boolean): Values | undefined => {
    if (steps > Math.abs(own)) return undefined;
    const lower = (value: number): number =>
      value === own || (takesGreater && value / own > 1) ? value - Math.sign(own) * steps : value;
    const tables = values.tables.map((table, index) =>
      model.grids[index].symbols ? table : { ...table, cells: table.cells.map(lower) },
    );
    const changes = all.map((variable) => [variable, values.columns[variable.index].map(Number).map(lower)] as const);
    return mend(model, withColumns({ ...values, tables }, changes));
  };
  for (const { index } of all) {
    for (const own of values.columns[index].slice(0, FEW_ITEMS)) {
      for (const takesGreater of [true, false]) {
        for (const steps of halvings(model.ranges.most[index] - model.ranges.least[index]))
          yield () => lowerFrom(Number(own), steps, takesGreater);
      }
    }
  }
});

/** Drops runs of letters from each word, and then lowers single letters. */
export const shortenWords: CasePass = function* ({ model, values }) {
  for (const variable of model.variables) {
    const { index, letters } = variable;
    for (const [item, word] of (letters ? (values.columns[index] as string[]) : []).slice(0, FEW_VALUES).entries()) {
      const propose =
        (other: string): Proposal<Values> =>
        () =>
          mend(model, withColumns(values, [[variable, values.columns[index].with(item, other)]]));
      for (const length of halvings(word.length - 1)) {
        for (let start = 0; start < word.length; start += length)
          yield propose(word.slice(0, start) + word.slice(start + length));
      }
      for (const place of range(Math.min(word.length, FEW_VALUES))) {
        for (const letter of letters?.slice(0, Math.min(3, letters.indexOf(word[place]))) ?? [])
          yield propose(word.slice(0, place) + letter + word.slice(place + 1));
      }
    }
  }
};
