/** The names that a description has declared, and what its terms mean by them. */
import { combine, constant, type Expression, type Origin, variableAt, variablesIn } from '../expression.ts';
import type { GridField, Variable } from '../model.ts';
import type { ModelBuilder } from '../model-builder.ts';
import { ruleCells } from './cells.ts';
import { nearestWord } from './forms.ts';
import { checkNumbers } from './numbers.ts';
import { DescriptionError } from './parse.ts';
import type { Cell, Name, Term } from './syntax.ts';

/** The number in the oracle's answer, which only a promise speaks of. */
export const ANSWER = 'answer';

export class Names {
  readonly builder: ModelBuilder;
  private readonly taken = new Set<string>();

  constructor(builder: ModelBuilder) {
    this.builder = builder;
  }

  /** Refuses a name that is taken. */
  claim({ text, at }: Name, origin: Origin): string {
    if (this.taken.has(text) || text === ANSWER || text === '__proto__')
      throw new DescriptionError(
        `the name ${text} is taken: choose another${text === 'grid' ? ', as in `second: grid …`' : ''}`,
        origin,
        at,
      );
    this.taken.add(text);
    return text;
  }

  declare(name: Name, role: Variable['role'], origin: Origin): Variable {
    return this.builder.addVariable(this.claim(name, origin), role, { ...origin, column: name.at + 1 });
  }

  variable({ text, at }: Name, origin: Origin): Variable {
    const { variables } = this.builder;
    const variable = variables.find(({ name }) => name === text);
    if (variable) return variable;
    const like = nearestWord(
      text,
      variables.map(({ name }) => name),
    );
    const hint = like ? `Did you mean ${like}?` : 'A name is declared by a line of values, such as `N M`.';
    throw new DescriptionError(`${text} is not a value of the layout above. ${hint}`, origin, at);
  }

  /** The grid that `in NAME` names, or else the last one. */
  grid(name: Name | null, origin: Origin): GridField {
    const { grids } = this.builder;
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
    const inner = (part: Term): Expression => this.resolve(part, origin, gridName);
    if ('left' in term) return combine(term.op, inner(term.left), inner(term.right));
    if (term.op === 'number') return constant(term.value);
    if (term.op === 'count') {
      const grid = this.grid(term.grid ?? gridName, origin);
      const cells = ruleCells(grid, term.cells, origin, inner);
      return variableAt(
        this.builder.countOf(grid, cells, `count(${term.cells.map(cellText).join(' ')})`, origin).index,
      );
    }
    const { name, index, letters, labels } = this.variable(term.name, origin);
    if (labels) throw new DescriptionError(`${name} is no number, so it has no limits`, origin, term.name.at);
    if ((term.op === 'length') === (letters !== undefined)) return variableAt(index);
    const hint = letters ? `write length(${name})` : `add \`${name} is a word of "…"\``;
    throw new DescriptionError(`${name} is ${letters ? 'a word' : 'no word'}: ${hint}`, origin, term.name.at);
  }

  /** A side or a length, which is known before the values that it counts. */
  resolveSize(term: Term, origin: Origin): Expression {
    const size = this.resolve(term, origin);
    if (variablesIn(size).some((index) => this.builder.variables[index].role !== 'scalar'))
      throw new DescriptionError(
        'only numbers and single values can stand here, not counts or the names of a list',
        origin,
      );
    return size;
  }
}

function cellText(cell: Cell): string {
  if ('text' in cell) return cell.text;
  if ('characters' in cell) return cell.characters;
  return [cell.least, cell.most].map((end) => (end.op === 'number' ? end.value : '…')).join('..');
}
