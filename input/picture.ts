/** Draws a case: each board with its points and rectangles, and the other values by name. */

import type { InputParts } from '../model/input-kind.ts';
import { range } from '../model/lists.ts';
import { type CellClass, type Outline, type Picture, packPicture } from '../model/picture.ts';
import { cut } from '../model/wording.ts';
import { simplestOf } from './cell-set.ts';
import { type Board, boardsOf, type InputModel, type Point, rectanglesOf, type Variable } from './model.ts';
import { sideVariables } from './sizes.ts';
import { itemText, valueText } from './text/write.ts';
import { cellSetOf, environmentOf, lengthOf, type Shape, shapeOf, type Values, volumeOf } from './values.ts';

const TONES = ['solid', 'cool', 'warm'] as const;
const POINT_SIGNS = '@&%$+=';
/** A picture has at most 256 classes of cell. With more different numbers than this, they are drawn in bands. */
const MOST_VALUES = 200;
const BANDS = 10;
const LONGEST_WORD = 60;
const MOST_DRAWN = { items: 8, points: 10_000, layers: 6, emptyCells: 250_000 };

export const NO_PICTURE: Picture = { rows: 0, cols: 0, legend: [], frames: [{ caption: '', cells: '', boxes: [] }] };

/** The legend for some cells, and each cell's place in it. */
function classify(
  cells: ArrayLike<number> & Iterable<number>,
  simplest: number,
  symbols?: readonly string[],
): { legend: CellClass[]; classes: number[] } {
  const values = new Set<number>();
  for (const value of cells) if (values.add(value).size > MOST_VALUES) break;
  if (values.size <= MOST_VALUES) {
    const sorted = [...values].sort((a, b) => a - b);
    const places = new Map(sorted.map((value, place) => [value, place]));
    const legend = sorted.map(
      (value): CellClass => ({
        glyph: symbols?.[value] ?? String(value),
        label: '',
        tone: value === simplest ? 'empty' : TONES[(Math.abs(value - simplest) - 1) % TONES.length],
      }),
    );
    return { legend, classes: Array.from(cells, (value) => places.get(value) as number) };
  }
  const sorted = Float64Array.from(cells).sort();
  const [least, width] = [sorted[0], Math.ceil((sorted[sorted.length - 1] - sorted[0] + 1) / BANDS)];
  const legend = range(BANDS).map(
    (band): CellClass => ({
      glyph: String.fromCharCode('a'.charCodeAt(0) + band),
      label: `from ${least + band * width}`,
      tone: (['empty', 'cool', 'warm', 'solid'] as const)[Math.floor((4 * band) / BANDS)],
    }),
  );
  return { legend, classes: Array.from(cells, (value) => Math.floor((value - least) / width)) };
}

const placesOf = ({ row, col, base }: Point, { columns }: Values): { top: number; left: number }[] =>
  columns[row.index]
    .slice(0, MOST_DRAWN.points)
    .map((value, item) => ({ top: Number(value) - base, left: Number(columns[col.index][item]) - base }));

function drawLayer(model: InputModel, values: Values, board: Board, shape: Shape, layer: number): Picture {
  const index = (model.grids as readonly Board[]).indexOf(board);
  const area = shape.rows * shape.cols;
  const { legend, classes } =
    index < 0
      ? classify(new Int8Array(area), 0, ['.'])
      : classify(
          values.tables[index].cells.subarray(layer * area, (layer + 1) * area),
          simplestOf(cellSetOf(model.grids[index], environmentOf(values))),
          model.grids[index].symbols,
        );
  const points = model.points.filter((point) => point.board === board);
  const corners = rectanglesOf(model).filter(([first]) => first.board === board);
  const boxes = corners.flatMap(([first, last]) => {
    const ends = placesOf(last, values);
    return placesOf(first, values)
      .slice(0, MOST_DRAWN.items)
      .map(
        ({ top, left }, item): Outline => ({
          top,
          left,
          rows: ends[item].top - top + 1,
          cols: ends[item].left - left + 1,
        }),
      );
  });

  // A point's sign is added to the cell's own glyph, so that the value stays in sight.
  const names = new Map<number, string[]>();
  for (const point of points.filter((one) => !corners.flat().includes(one))) {
    for (const { top, left } of placesOf(point, values)) {
      const cell = top * shape.cols + left;
      names.set(cell, [
        ...new Set([...(names.get(cell) ?? []), point.name ?? `(${point.row.name}, ${point.col.name})`]),
      ]);
    }
  }
  const allNames = [...new Set([...names.values()].flat())];
  for (const [cell, own] of names) {
    const signs = own.map((name) => POINT_SIGNS[allNames.indexOf(name) % POINT_SIGNS.length]).join('');
    const glyph = `${index < 0 ? '' : legend[classes[cell]].glyph}${signs}`;
    if (!legend.some((one) => one.glyph === glyph) && legend.length < 256)
      legend.push({ glyph, label: own.join(' and '), tone: 'alert' });
    const place = legend.findIndex((one) => one.glyph === glyph);
    if (place >= 0) classes[cell] = place;
  }
  return packPicture(shape, { legend, frames: [{ caption: `${shape.rows}×${shape.cols}`, cells: classes, boxes }] });
}

function namedValues(model: InputModel, values: Values): InputParts['values'] {
  const isDrawn = (variable: Variable): boolean => sideVariables(model).includes(variable);
  const scalars = model.variables.filter(({ role }) => role === 'scalar');
  const lists = model.lists.map((list) => {
    const length = lengthOf(list, values);
    const items = range(Math.min(length, MOST_DRAWN.items)).map((item) => itemText(list, values, item));
    const names = list.variables.map(({ name }) => name).join(' ');
    return {
      name: list.name ? `${list.name} (${names})` : names,
      text: `[${[...items, ...(length > items.length ? ['…'] : [])].join(', ')}]`,
    };
  });
  return [
    ...[...scalars.filter(isDrawn), ...scalars.filter((one) => !isDrawn(one))].map((variable) => ({
      name: variable.name,
      text: cut(valueText(variable, values.columns[variable.index][0]), LONGEST_WORD),
    })),
    ...lists,
  ].map(({ name, text }) => ({ name, text: cut(text, 200) }));
}

export function drawCase(model: InputModel, values: Values): InputParts {
  const environment = environmentOf(values);
  const pictures = boardsOf(model).flatMap((board) => {
    const shape = shapeOf(board, environment);
    const name = model.grids.find((grid) => grid === board)?.name;
    if (name === undefined && volumeOf(shape) > MOST_DRAWN.emptyCells) return [];
    return range(Math.min(shape.layers, MOST_DRAWN.layers)).map((layer) => ({
      title: `${name ?? 'the points'}${board.layers ? ` ${layer + 1} of ${shape.layers}` : ''}`,
      picture: drawLayer(model, values, board, shape, layer),
    }));
  });
  return { pictures, values: namedValues(model, values) };
}
