/** The names that a description has declared, and what its terms mean by them. */

import { countOf } from '../../rules/count.ts';
import { RuleError } from '../../rules/rule.ts';
import { sumVariable } from '../../rules/sum.ts';
import type { ModelBuilder } from '../../schema/builder.ts';
import {
  combine,
  constant,
  type Expression,
  type Limit,
  type Origin,
  variableAt,
  variablesIn,
} from '../../schema/expression.ts';
import { type GridNode, liesIn, type Repeat, type Variable, variableOf } from '../../schema/nodes.ts';
import { ruleCells } from './cells.ts';
import { adviceForNames, nearestWord } from './forms.ts';
import { checkNumbers } from './numbers.ts';
import { DescriptionError } from './parse.ts';
import type { Cell, Name, Term } from './syntax.ts';

/** The number in the oracle's answer, which only a promise speaks of. */
export const ANSWER = 'answer';

export class Names {
  readonly builder: ModelBuilder;
  /** The repeat in whose items the layout goes on. */
  within: Repeat | undefined;
  private readonly taken = new Set<string>();
  /** Each shape of a line may declare a name again. Otherwise a name has one variable. */
  private readonly declared = new Map<string, Variable[]>();
  /** The shape of line for which a rule is being added. */
  private shape: Repeat | undefined;

  constructor(builder: ModelBuilder) {
    this.builder = builder;
  }

  get all(): string[] {
    return [...this.declared.keys()];
  }

  /** Refuses a name that is taken. */
  claim({ text, at }: Name, origin: Origin): string {
    if (this.taken.has(text) || text === ANSWER || text === '__proto__')
      throw new DescriptionError(
        `the name ${text} is taken: choose another${text === 'grid' ? ', as in `second: grid …`' : adviceForNames(origin.text)}`,
        origin,
        at,
      );
    this.taken.add(text);
    return text;
  }

  declare(name: Name, origin: Origin, role: 'value' | 'counter' = 'value'): Variable {
    const { builder, within } = this;
    const [earlier, own] = [this.declared.get(name.text) ?? [], shapeAround(within)];
    const isInOtherShape = (other: Variable): boolean => {
      const shape = shapeAround(other.within);
      return own !== undefined && shape !== own && shape?.within === own.within;
    };
    if (earlier.length === 0 || !earlier.every(isInOtherShape)) this.claim(name, origin);
    const at = { ...origin, column: name.at + 1 };
    const variable =
      role === 'counter'
        ? builder.addCounter(name.text, at, within as Repeat)
        : builder.addVariable(name.text, at, within);
    this.declared.set(name.text, [...earlier, variable]);
    return variable;
  }

  /** Every variable of a name. */
  variables({ text, at }: Name, origin: Origin): Variable[] {
    const variables = this.declared.get(text);
    if (variables) return variables;
    // A statement calls the values of a list x_i or xi.
    const like = nearestWord(text.replace(/(?<=.)_[ij]$/, ''), this.all);
    let hint = `A name is declared by a line of values, such as \`N M\`${text.length > 2 ? adviceForNames(origin.text) : ''}`;
    if (/^[ij]$/.test(text)) hint = `To number the items of a list, write \`N lines as ${text}: …\``;
    if (like) hint = `Did you mean ${like}?`;
    throw new DescriptionError(`${text} is not a value of the layout above. ${hint}`, origin, at);
  }

  variable(name: Name, origin: Origin): Variable {
    const variables = this.variables(name, origin);
    return (
      variables.find(({ within }) => shapeAround(within) === (this.shape ?? shapeAround(this.within))) ?? variables[0]
    );
  }

  /** Calls `add` once for each shape of line that has all of these names, or just once if none of them is in such a line. */
  forEachShape(names: readonly Name[], origin: Origin, add: () => void): void {
    const lists = names.map((name) => this.variables(name, origin).flatMap(({ within }) => shapeAround(within) ?? []));
    const [first = [undefined], ...others] = lists.filter((shapes) => shapes.length > 0);
    const shapes = first.filter((shape) => others.every((list) => list.includes(shape as Repeat)));
    if (shapes.length === 0) throw new DescriptionError('no shape of line has all the names in this rule', origin);
    for (const shape of shapes) {
      this.shape = shape;
      add();
    }
    this.shape = undefined;
  }

  /** A limit for each shape of line that has its names. */
  inEachShape(limit: Limit): Limit[] {
    const { builder } = this;
    const { left, right, origin } = limit;
    const nameOfIndex = (index: number): Name => ({ text: variableOf(builder, index).name, at: origin.column - 1 });
    const isNamed = (index: number): boolean => variableOf(builder, index).role === 'value';
    const inShape = (side: Expression): Expression => {
      if ('left' in side) return combine(side.op, inShape(side.left), inShape(side.right));
      return side.op === 'variable' && isNamed(side.index)
        ? variableAt(this.variable(nameOfIndex(side.index), origin).index)
        : side;
    };
    const limits: Limit[] = [];
    const names = variablesIn(left, right).filter(isNamed).map(nameOfIndex);
    this.forEachShape(names, origin, () => limits.push({ ...limit, left: inShape(left), right: inShape(right) }));
    return limits;
  }

  /** The grid that `in NAME` names, or else the last one. */
  grid(name: Name | null, origin: Origin): GridNode {
    const grids = this.builder.nodes.filter((node) => node.is === 'grid');
    const grid = name ? grids.find((one) => one.name === name.text) : grids.at(-1);
    if (grid) return grid;
    const message = name
      ? `no grid is named ${name.text}`
      : 'this rule needs a grid, and the layout has none. For a point, write `(r, c) is a cell of N x M`';
    throw new DescriptionError(message, origin, name?.at);
  }

  /** `gridName` is the rule's `in NAME`. */
  resolve(term: Term, origin: Origin, gridName: Name | null = null): Expression {
    checkNumbers(term, origin);
    const { builder } = this;
    const inner = (part: Term): Expression => this.resolve(part, origin, gridName);
    if ('left' in term) return combine(term.op, inner(term.left), inner(term.right));
    if (term.op === 'number') return constant(term.value);
    if (term.op === 'sum') {
      const summed = inner(term.term);
      this.checkTogether(origin, [summed]);
      return variableAt(inRule(origin, () => sumVariable({ builder, origin }, summed, term.text)).index);
    }
    if (term.op === 'count') {
      const grid = this.grid(term.grid ?? gridName, origin);
      const cells = ruleCells(grid, term.cells, origin, inner);
      return variableAt(
        countOf({ builder, grid, origin }, cells, `count(${term.cells.map(cellText).join(' ')})`).index,
      );
    }
    const { name, index, letters, labels } = this.variable(term.name, origin);
    if (labels) throw new DescriptionError(`${name} is no number, so it has no limits`, origin, term.name.at);
    if ((term.op === 'length') === (letters !== undefined)) return variableAt(index);
    const hint = letters ? `write length(${name})` : `add \`${name} is a word of "…"\``;
    throw new DescriptionError(`${name} is ${letters ? 'a word' : 'no word'}: ${hint}`, origin, term.name.at);
  }

  /** A side or a length, which is known before the values that it counts. */
  resolveSize(term: Term, origin: Origin, within = this.within): Expression {
    const size = this.resolve(term, origin);
    const variables = variablesIn(size).map((index) => variableOf(this.builder, index));
    if (variables.some((variable) => variable.role === 'total' || !liesIn(within, variable.within)))
      throw new DescriptionError(
        'only numbers and single values can stand here, not counts, or the names and the counter of another list or block',
        origin,
      );
    return size;
  }

  /** Refuses values that no one item knows of together. A count or a sum is not known until its items are. */
  checkTogether(origin: Origin, expressions: readonly Expression[], grid?: GridNode): void {
    const inner = this.builder.innermost(...expressions);
    const areTogether = variablesIn(...expressions)
      .map((index) => variableOf(this.builder, index))
      .every(({ role, within }) => (role === 'total' ? within === inner : liesIn(inner, within)));
    if (!areTogether || (grid && !liesIn(inner, grid.within) && !liesIn(grid.within, inner)))
      throw new DescriptionError(
        "a rule on a list's names cannot also speak of another list, or of a count or a sum",
        origin,
      );
  }
}

/** The shape of line that a repeat is, or lies in. */
const shapeAround = (repeat: Repeat | undefined): Repeat | undefined =>
  !repeat || repeat.form === 'shape' ? repeat : shapeAround(repeat.within);

/** Gives the error of a rule its line. */
export function inRule<T>(origin: Origin, add: () => T): T {
  try {
    return add();
  } catch (thrown) {
    throw thrown instanceof RuleError ? new DescriptionError(thrown.message, origin) : thrown;
  }
}

function cellText(cell: Cell): string {
  if ('text' in cell) return cell.text;
  if ('characters' in cell) return cell.characters;
  return [cell.least, cell.most].map((end) => (end.op === 'number' ? end.value : '…')).join('..');
}
