/** Writes inputs as a judge would send them: LF, no trailing spaces, a final newline. */
import { range } from '../../model/lists.ts';
import {
  type CaseRule,
  type GridField,
  type InputModel,
  isList,
  type LayoutLine,
  type ListField,
  type Variable,
} from '../model.ts';
import { lengthOf, type Table, type Value, type Values } from '../values.ts';

export const valueText = ({ labels }: Variable, value: Value): string => labels?.[value as number] ?? String(value);

export const itemText = (list: ListField, { columns }: Values, item: number): string =>
  list.variables.map((variable) => valueText(variable, columns[variable.index][item])).join(' ');

function tableLines({ symbols, spaced }: GridField, { layers, rows, cols, cells }: Table): string[] {
  const separator = spaced ? ' ' : '';
  const texts = new Array<string>(cols);
  return range(layers * rows).map((line) => {
    if (!symbols) return cells.subarray(line * cols, (line + 1) * cols).join(separator);
    for (let col = 0; col < cols; col++) texts[col] = symbols[cells[line * cols + col]];
    return texts.join(separator);
  });
}

function linesOf(model: InputModel, line: LayoutLine, values: Values): string[] {
  const items = (list: ListField): string[] =>
    range(lengthOf(list, values)).map((item) => itemText(list, values, item));
  if (line.is === 'list') return items(line.list);
  if (line.is === 'grid') return tableLines(line.grid, values.tables[model.grids.indexOf(line.grid)]);
  const words = line.fields.flatMap((field) =>
    isList(field) ? items(field) : valueText(field, values.columns[field.index][0]),
  );
  return [words.join(' ')];
}

/** The first line of a case that is not blank. */
export function firstLine(model: InputModel, values: Values): string | undefined {
  for (const line of model.layout) {
    const first = linesOf(model, line, values).find((text) => text !== '');
    if (first) return first;
  }
  return undefined;
}

export function writeCase(model: InputModel, values: Values): string {
  return `${model.layout.flatMap((line) => linesOf(model, line, values)).join('\n')}\n`;
}

/** Several cases, given the text of each. */
export function writeCases({ form, closing }: CaseRule, texts: readonly string[]): string {
  return `${form === 'counted' ? `${texts.length}\n` : ''}${texts.join('')}${form === 'until' ? `${closing.join(' ')}\n` : ''}`;
}
