/** Adds a description's layout lines to the model. */
import type { Origin } from '../expression.ts';
import type { ListField } from '../model.ts';
import { gridCells, refuseNameAsSymbol } from './cells.ts';
import type { Names } from './names.ts';
import type { ParsedLine } from './parse.ts';
import type { Layout, Repeated } from './syntax.ts';

function addList(names: Names, { name, length, names: members }: Repeated, origin: Origin): ListField {
  const count = names.resolveSize(length, origin);
  const variables = members.map((member) => names.declare(member, 'item', origin));
  return names.builder.addList(name ? names.claim(name, origin) : undefined, count, variables, origin);
}

export function addLayout(names: Names, { statement, origin }: ParsedLine<Layout>): void {
  const { builder } = names;
  if (statement.is === 'list') {
    builder.layout.push({ is: 'list', list: addList(names, statement, origin) });
  } else if (statement.is === 'values') {
    const fields = statement.fields.map((field) =>
      'names' in field ? addList(names, field, origin) : names.declare(field, 'scalar', origin),
    );
    builder.layout.push({ is: 'values', fields });
  } else {
    const [cols, rows, layers] = statement.sides.map((side) => names.resolveSize(side, origin)).reverse();
    const name = names.claim(statement.name ?? { text: 'grid', at: origin.column - 1 }, origin);
    refuseNameAsSymbol(
      statement.cells,
      builder.variables.map((variable) => variable.name),
      origin,
    );
    const cells = gridCells(statement.cells, origin, (term) => names.resolveSize(term, origin));
    builder.layout.push({ is: 'grid', grid: builder.addGrid({ name, origin, layers, rows, cols, ...cells }) });
  }
}
