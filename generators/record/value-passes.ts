/** The shrink passes that keep a case's size, and bring its values nearer to the simplest. */
import { type CellSet, contains, distanceOf, lowered, nearestZero, simplestOf } from '../../input/cell-set.ts';
import type { InputModel, Variable } from '../../input/model.ts';
import { shapeVariables } from '../../input/sizes.ts';
import { cellSetOf, environmentOf, type Table, type Value, type Values } from '../../input/values.ts';
import { range } from '../../model/lists.ts';
import { halvings, type Proposal, resuming } from '../shrink/pass.ts';
import { markerCells, mend, withColumns } from './move.ts';
import type { CasePass, CaseView } from './size-passes.ts';

/** Values are lowered one by one only where there are this few. Before that, blocks and whole lists are. */
const FEW_VALUES = 400;

/** One table of a case, and a way to propose the case with other cells in it. */
interface TableView {
  readonly table: Table;
  readonly set: CellSet;
  readonly markers: CellSet;
  /** Nothing is proposed if no cell changes. */
  propose(change: (value: number, cell: number) => number | undefined): Proposal<Values>;
}

function tablesOf({ model, values }: CaseView): TableView[] {
  return model.grids.map((grid, index) => {
    const table = values.tables[index];
    return {
      table,
      set: cellSetOf(grid, environmentOf(values)),
      markers: markerCells(model, grid),
      propose: (change) => () => {
        const cells = table.cells.map((value, cell) => change(value, cell) ?? value);
        if (cells.every((value, cell) => value === table.cells[cell])) return undefined;
        return mend(model, { ...values, tables: values.tables.with(index, { ...table, cells }) });
      },
    };
  });
}

/** Clears ever smaller blocks, from the whole grid down to single cells. Markers stay. */
export const clearBlocks: CasePass = resuming(function* (view) {
  for (const { table, set, markers, propose } of tablesOf(view)) {
    const [lines, { cols, cells }] = [table.layers * table.rows, table];
    const simplest = simplestOf(set);
    const isClearable = (cell: number): boolean => cells[cell] !== simplest && !contains(markers, cells[cell]);
    for (const side of halvings(2 * Math.max(lines, cols) - 1)) {
      for (let top = 0; top < lines; top += side) {
        for (let left = 0; left < cols; left += side) {
          const isInside = (cell: number): boolean =>
            cell >= top * cols && cell < (top + side) * cols && cell % cols >= left && cell % cols < left + side;
          const clear = propose((_, cell) => (isInside(cell) && isClearable(cell) ? simplest : undefined));
          // Most blocks of a large grid are clear already, so each is looked at before the grid is copied.
          const hasMarks = (): boolean =>
            range(Math.min(side, lines - top)).some((down) =>
              range(Math.min(side, cols - left)).some((across) => isClearable((top + down) * cols + left + across)),
            );
          yield () => (hasMarks() ? clear() : undefined);
        }
      }
    }
  }
});

/** Lowers all cells at once: each to its rank among the values, or all by halving, or all by one amount. */
export const lowerAllCells: CasePass = function* (view) {
  for (const { table, set, markers, propose } of tablesOf(view)) {
    const distances = [...new Set(table.cells)]
      .filter((value) => !contains(markers, value))
      .map((value) => distanceOf(set, value));
    const ranks = new Map(distances.sort((a, b) => a - b).map((distance, rank) => [distance, rank]));
    const lowerBy = (steps: (distance: number) => number): Proposal<Values> =>
      propose((value) => (contains(markers, value) ? value : lowered(set, value, steps(distanceOf(set, value)))));
    yield lowerBy((distance) => distance - (ranks.get(distance) as number));
    yield lowerBy((distance) => Math.ceil(distance / 2));
    for (const steps of halvings(distances.find((distance) => distance > 0) ?? 0)) yield lowerBy(() => steps);
  }
};

/** Lowers by bisection: first every cell that holds one value, then each cell alone. */
export const lowerCells: CasePass = resuming(function* (view) {
  for (const { table, set, propose } of tablesOf(view)) {
    if (table.cells.length > FEW_VALUES) continue;
    const greatest = Math.max(...set.flat().map((value) => distanceOf(set, value)));
    for (const together of [true, false]) {
      for (const [cell, own] of table.cells.entries()) {
        for (const steps of halvings(greatest)) {
          const isChanged = (value: number, other: number): boolean => (together ? value === own : other === cell);
          const isRepeat = together && table.cells.indexOf(own) < cell;
          const lower = isRepeat ? undefined : lowered(set, own, steps);
          yield lower === undefined
            ? () => undefined
            : propose((value, other) => (isChanged(value, other) ? lower : undefined));
        }
      }
    }
  }
});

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
