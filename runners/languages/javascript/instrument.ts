/** Rewrites JavaScript so that it keeps a trace, as model/trace.ts describes it. */
import { type AnyNode, parse, parseExpressionAt } from 'acorn';
import { EQUAL } from '../../../model/trace.ts';

/** The names under which rewritten code finds its counts, and the function that compares two sides. */
export const COUNTS = 'gridproof$counts';
export const NEARNESS = 'gridproof$nearness';
const COMPARE = 'gridproof$compare';

const OPERATORS = ['===', '!==', '==', '!=', '<', '<=', '>', '>='];
/** The fields that hold a statement, or an expression, that runs only sometimes. */
const BRANCHES: Readonly<Record<string, readonly string[] | undefined>> = {
  IfStatement: ['consequent', 'alternate'],
  ForStatement: ['body'],
  ForInStatement: ['body'],
  ForOfStatement: ['body'],
  WhileStatement: ['body'],
  DoWhileStatement: ['body'],
  ConditionalExpression: ['consequent', 'alternate'],
  LogicalExpression: ['right'],
  ArrowFunctionExpression: ['body'],
};
/** The next statement runs as often as one of these does. */
const PLAIN_STATEMENT = /^(Expression|Empty)Statement$|Declaration$/;
const PARSING = { ecmaVersion: 'latest', locations: true, preserveParens: true, allowHashBang: true } as const;

/** The text that defines `COMPARE`, where `NEARNESS` is known. It names no global, since the program may have changed any. */
export const DEFINE_COMPARE = `function ${COMPARE}(place, operator, a, b) {
  if (typeof a === 'number' && typeof b === 'number') {
    const [before, near] = [${NEARNESS}[place], ${EQUAL} - (a > b ? a - b : b - a)];
    if (a === b) ${NEARNESS}[place] = (before > ${EQUAL} ? before : ${EQUAL}) + 1;
    else if (near > before) ${NEARNESS}[place] = near;
  }
  switch (operator) { ${OPERATORS.map((operator, number) => `case ${number}: return a ${operator} b;`).join(' ')} }
}`.replaceAll('\n', '');

/** Where a statement or an expression starts. The line counts from 1, and the column from 0. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === 'string';

/** Rewrites one text or several, which then share a trace. */
export class Instrumenter {
  /** The lines of each block. */
  readonly blocks: number[][] = [];
  comparisons = 0;
  /** The names that the last text uses, and those that it assigns to. */
  used = new Set<string>();
  assigned = new Set<string>();
  private text = '';
  private lineOf: (place: Place) => number | undefined = () => undefined;

  /**
   * @param lineOf The user's line for a place in the text, if it has one.
   * @throws SyntaxError
   */
  rewrite(text: string, as: 'script' | 'module' | 'expression', lineOf: (place: Place) => number | undefined): string {
    Object.assign(this, { text, lineOf, used: new Set(), assigned: new Set() });
    const root =
      as === 'expression'
        ? parseExpressionAt(text, 0, PARSING)
        : parse(text, { ...PARSING, sourceType: as, allowReturnOutsideFunction: true });
    // A method's text starts like a call.
    if (as === 'expression' && root.end < text.length) throw new SyntaxError('it is more than an expression');
    return this.write(root);
  }

  private addLine(block: number, { loc }: AnyNode): void {
    const line = loc && this.lineOf(loc.start);
    if (line) this.blocks[block].push(line);
  }

  /** Starts a block with a node, and gives the expression that counts it. */
  private count(node: AnyNode): string {
    const block = this.blocks.push([]) - 1;
    this.addLine(block, node);
    return `${COUNTS}[${block}]++`;
  }

  private noteNames(node: AnyNode, into: Set<string>): void {
    if (node.type === 'Identifier') into.add(node.name);
    else if (node.type !== 'MemberExpression') for (const child of childrenOf(node)) this.noteNames(child, into);
  }

  private write(node: AnyNode): string {
    if (node.type === 'Identifier') this.used.add(node.name);
    if (node.type === 'UpdateExpression') this.noteNames(node.argument, this.assigned);
    if (
      /^(Assignment|ForIn|ForOf)(Expression|Statement)$/.test(node.type) &&
      'left' in node &&
      node.left.type !== 'VariableDeclaration'
    )
      this.noteNames(node.left, this.assigned);
    if (node.type === 'BinaryExpression' && OPERATORS.includes(node.operator)) {
      const sides = `${this.write(node.left)}, ${this.write(node.right)}`;
      return ` ${COMPARE}(${this.comparisons++}, ${OPERATORS.indexOf(node.operator)}, ${sides})`;
    }
    const branches = (BRANCHES[node.type] ?? []).map((field) => Reflect.get(node, field));
    const statements: readonly AnyNode[] =
      node.type === 'SwitchCase'
        ? node.consequent
        : node.type === 'Program' || node.type === 'BlockStatement'
          ? node.body
          : [];
    let [result, end] = ['', node.start];
    let block: number | undefined;
    for (const child of childrenOf(node)) {
      // The key and the value of `{ a }` are one piece of text.
      if (child.start < end) continue;
      result += this.text.slice(end, child.start);
      end = child.end;
      if (statements.includes(child) && !('directive' in child)) {
        if (block === undefined) {
          result += `;${this.count(child)};`;
          block = this.blocks.length - 1;
        } else this.addLine(block, child);
        if (!PLAIN_STATEMENT.test(child.type)) block = undefined;
      }
      if (!branches.includes(child) || child.type === 'BlockStatement') result += this.write(child);
      else if (/Statement$|Declaration$/.test(child.type)) result += `{${this.count(child)};${this.write(child)}}`;
      else result += `(${this.count(child)}, ${this.write(child)})`;
    }
    return result + this.text.slice(end, node.end);
  }
}

/** In the order of the text. Of two that start alike, the longer comes first. */
const childrenOf = (node: AnyNode): AnyNode[] =>
  Object.values(node)
    .flat()
    .filter(isNode)
    .sort((a, b) => a.start - b.start || b.end - a.end);
