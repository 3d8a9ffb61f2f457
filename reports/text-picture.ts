import type { InputParts } from '../model/input-kind.ts';
import { distinct, evenly } from '../model/lists.ts';
import { type Box, type Picture, type Size, unpackFrames } from '../model/picture.ts';
import { figure } from '../model/wording.ts';
import { boxAt, chooseCrop, contains, countClasses, describeCrop, isWhole, marksToShow, nameCell } from './crop.ts';
import { oneLine } from './safe-text.ts';
import { type Colours, SCREEN_WIDTH, wrapped } from './screen.ts';
import { type Block, drawFrame, glyphText, painted } from './text-frame.ts';

const GAP = 4;
const KEY_GAP = '   ';
const FEWEST_FRAMES = 3;
/** A longer caption is a sentence, which goes below the pictures. */
const LONGEST_TITLE = 24;
/** In a finding, a picture of up to this size is drawn whole. */
const WHOLE = { rows: 16, cols: 20 };
/** Of a larger one, this much is drawn. It holds a chessboard, and three such crops fit side by side. */
const CROP = { rows: 12, cols: 12 };
/** A picture on its own may fill a screen. */
export const WHOLE_SCREEN = { rows: 40, cols: 44 };
/** The room for a picture's cells, beside the indent and the numbers of the rows. */
const WIDEST = SCREEN_WIDTH - 10;
/** The cells outside a crop are described if all but this many are alike. */
const MOST_NAMED = 3;

export interface Panel extends Block {
  readonly title: string;
  /** What was left out, if this is a crop. */
  readonly cropNote?: string;
}

export interface PanelOptions {
  readonly title?: string;
  /** The cells to put in brackets, by their place in reading order. */
  readonly marks?: readonly number[];
  readonly crop?: Box;
}

const fitsInFull = ({ rows, cols }: Size): boolean => rows <= WHOLE.rows && cols <= WHOLE.cols;

/** The part of a picture that the terminal draws. Long values and brackets leave room for fewer columns. */
export function cropFor(
  picture: Picture,
  marks: readonly number[] = [],
  focus?: readonly Box[],
  most: Size = fitsInFull(picture) ? WHOLE : CROP,
): Box {
  const longest = Math.max(1, ...picture.legend.map((kind) => glyphText(kind).length));
  const brackets = marksToShow(picture, marks).length > 0 ? 2 : 0;
  const hasBoxes = picture.frames.some(({ boxes }) => boxes.length > 0);
  const cellWidth = longest + brackets + Number(hasBoxes || brackets === 0);
  // A cell and its two neighbours are drawn whatever their width.
  const cols = Math.min(most.cols, Math.max(3, Math.floor(WIDEST / cellWidth)));
  return chooseCrop(picture, { rows: most.rows, cols }, marks, focus);
}

/** Says what the cells outside a crop hold, where that takes only a few words. */
function describeOutside(picture: Picture, crop: Box): string {
  const rare = countClasses(picture);
  const common = rare.pop();
  if (!common || picture.frames.length > 1 || rare.some(({ count, cells }) => count > cells.length)) return '';
  const others = rare.flatMap(({ kind, cells }) =>
    cells
      .filter((cell) => !contains(crop, boxAt(cell, picture)))
      .map((cell) => `"${glyphText(picture.legend[kind])}" at ${nameCell(cell, picture)}`),
  );
  if (others.length > MOST_NAMED) return '';
  const but = others.length > 0 ? `, except ${others.join('; ')}` : '';
  return `; the other cells are all "${glyphText(picture.legend[common.kind])}"${but}`;
}

/** A panel for each frame. Of a crop, the frames in which nothing changes are left out. */
export function panelsOf(
  picture: Picture,
  colours: Colours,
  { title, marks = [], crop = cropFor(picture, marks) }: PanelOptions = {},
): Panel[] {
  const shownMarks = new Set(marksToShow(picture, marks));
  const cropNote = isWhole(crop, picture) ? undefined : describeCrop(crop, picture) + describeOutside(picture, crop);
  const panels = unpackFrames(picture).map((cells, index) => {
    const { caption, boxes } = picture.frames[index];
    const block = drawFrame({ ...picture, cells, boxes, marks: shownMarks, crop }, colours);
    return { ...block, cropNote, title: title ?? (caption.length > LONGEST_TITLE ? 'why' : oneLine(caption)) };
  });
  return panels.filter((panel, index) => !cropNote || panel.lines.join() !== panels[index - 1]?.lines.join());
}

/** What the brackets mean, or why there are none. In a crop the first few marked cells are named too. */
export function keyToMarks(
  picture: Picture,
  marks: readonly number[],
  meaning: { readonly ofOne: string; readonly ofMost: string },
  colours: Colours,
): string[] {
  if (marks.length === 0) return [];
  if (marksToShow(picture, marks).length === 0) return [meaning.ofMost];
  const key = `${colours.magenta('[ ]')} ${meaning.ofOne}`;
  if (isWhole(cropFor(picture, marks), picture)) return [key];
  const more = marks.length > 1 ? `, and ${figure(marks.length - 1)} more` : '';
  return [`${key}: ${nameCell(marks[0], picture)}${more}`];
}

const widthOf = (panel: Panel): number => Math.max(panel.width, panel.title.length) + GAP;

function intoRows(panels: readonly Panel[]): Panel[][] {
  const rows: Panel[][] = [];
  let room = 0;
  for (const panel of panels) {
    if (widthOf(panel) > room) {
      rows.push([]);
      room = SCREEN_WIDTH;
    }
    rows[rows.length - 1].push(panel);
    room -= widthOf(panel);
  }
  return rows;
}

/** Side by side, in at most `mostRows` rows. Where the frames are too many, some are taken evenly. */
export function layOut(fixed: readonly Panel[], frames: readonly Panel[], mostRows: number): string[] {
  const rowsWith = (count: number): Panel[][] =>
    intoRows([...fixed, ...(count === 1 ? [frames[0]] : evenly(frames, count))]);
  // Crops are tall, so a second row of them would push the rest of a finding off the screen.
  const fewest = fixed.some((panel) => panel.cropNote) ? 1 : FEWEST_FRAMES;
  let count = frames.length;
  while (count > fewest && rowsWith(count).length > mostRows) count--;
  return rowsWith(count).flatMap((row, index) => {
    const lineAt = (y: number): string =>
      row
        .map((panel) => (panel.lines[y] ?? ' '.repeat(panel.width)) + ' '.repeat(widthOf(panel) - panel.width))
        .join('');
    const lines = Array.from({ length: Math.max(...row.map((panel) => panel.lines.length)) }, (_, y) => lineAt(y));
    const titles = row.map((panel) => panel.title.padEnd(widthOf(panel))).join('');
    return [...(index > 0 ? [''] : []), titles, ...lines].map((line) => line.trimEnd());
  });
}

/** Which part each cropped panel shows. Panels of the same part share a note. */
export function cropNotes(panels: readonly Panel[]): string[] {
  const notes = distinct(
    panels.filter(({ cropNote }) => cropNote),
    ({ cropNote }) => cropNote,
  );
  // A note that only lacks the words about the other cells says nothing new.
  const needed = notes.filter(
    (own) => !notes.some((other) => other !== own && other.cropNote?.startsWith(`${own.cropNote};`)),
  );
  return needed.flatMap(({ title, cropNote }) =>
    wrapped(`${needed.length > 1 ? `${title}: ` : 'shown: '}${cropNote}`, SCREEN_WIDTH - 2),
  );
}

/** What the glyphs mean, and the captions that are sentences. */
export function keyTo(picture: Picture, colours: Colours): string[] {
  const classes: string[] = [];
  let room = 0;
  for (const kind of picture.legend.filter(({ label }) => label)) {
    const entry = `${painted(glyphText(kind), kind, colours)} ${oneLine(kind.label)}`;
    const width = kind.glyph.length + 1 + kind.label.length + KEY_GAP.length;
    if (width <= room) classes[classes.length - 1] += KEY_GAP + entry;
    else {
      classes.push(entry);
      room = SCREEN_WIDTH;
    }
    room -= width;
  }
  const sentences = picture.frames
    .filter(({ caption }) => caption.length > LONGEST_TITLE)
    .flatMap(({ caption }) => wrapped(oneLine(caption), SCREEN_WIDTH - 2));
  return [...classes, ...sentences].filter(Boolean);
}

/** Values by name, as many on a line as fit. A name with a colon, such as "case 2: N", starts a line. */
function valueLines(values: InputParts['values']): string[] {
  const lines: string[] = [];
  for (const { name, text } of values) {
    const named = oneLine(`${name} = ${text}`);
    const joined = `${lines.at(-1)}, ${named}`;
    if (lines.length > 0 && !name.includes(':') && joined.length <= SCREEN_WIDTH - 2) lines[lines.length - 1] = joined;
    else lines.push(...wrapped(named, SCREEN_WIDTH - 2));
  }
  return lines;
}

/** An input's grids side by side, and then its other values. Only the first grid has `marks`. */
export function partsText(
  { pictures, values }: InputParts,
  colours: Colours,
  { marks: firstMarks = [], most }: { marks?: readonly number[]; most?: Size } = {},
): string[] {
  const panels = pictures.flatMap(({ title, picture }, index) => {
    const marks = index === 0 ? firstMarks : [];
    return panelsOf(picture, colours, { marks, title: oneLine(title), crop: cropFor(picture, marks, undefined, most) });
  });
  const keys = pictures.flatMap(({ picture }) => keyTo(picture, colours));
  return [...layOut(panels, [], 1), ...cropNotes(panels), ...new Set(keys), ...valueLines(values)];
}

/** A picture on its own, for `solve --explain`. */
export function pictureText(picture: Picture, colours: Colours): string[] {
  const panels = panelsOf(picture, colours, { crop: cropFor(picture, [], undefined, WHOLE_SCREEN) });
  return [...layOut([], panels, 4), ...cropNotes(panels), ...keyTo(picture, colours)];
}
