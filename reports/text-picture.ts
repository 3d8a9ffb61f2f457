import type { InputParts } from '../model/input-kind.ts';
import { evenly } from '../model/lists.ts';
import { type Picture, unpackFrames } from '../model/picture.ts';
import { oneLine } from './safe-text.ts';
import { type Colours, SCREEN_WIDTH, wrapped } from './screen.ts';
import { type Block, drawFrame, painted } from './text-frame.ts';

const GAP = 4;
const KEY_GAP = '   ';
const FEWEST_FRAMES = 3;
/** A longer caption is a sentence, which goes below the pictures. */
const LONGEST_TITLE = 24;

export interface Panel extends Block {
  readonly title: string;
}

export function panelsOf(
  picture: Picture,
  colours: Colours,
  highlighted: readonly number[] = [],
  title?: string,
): Panel[] {
  return unpackFrames(picture).map((cells, index) => {
    const { caption, boxes } = picture.frames[index];
    const block = drawFrame({ ...picture, cells, boxes, highlighted: new Set(highlighted) }, colours);
    return { ...block, title: title ?? (caption.length > LONGEST_TITLE ? 'why' : oneLine(caption)) };
  });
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
  const rowsWith = (count: number): Panel[][] => intoRows([...fixed, ...evenly(frames, count)]);
  let count = frames.length;
  while (count > FEWEST_FRAMES && rowsWith(count).length > mostRows) count--;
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

/** What the glyphs mean, how the panels were scaled, and the captions that are sentences. */
export function keyTo(picture: Picture, panels: readonly Panel[], colours: Colours): string[] {
  const classes: string[] = [];
  let room = 0;
  for (const kind of picture.legend.filter(({ label }) => label)) {
    const entry = `${painted(oneLine(kind.glyph), kind, colours)} ${oneLine(kind.label)}`;
    const width = kind.glyph.length + 1 + kind.label.length + KEY_GAP.length;
    if (width <= room) classes[classes.length - 1] += KEY_GAP + entry;
    else {
      classes.push(entry);
      room = SCREEN_WIDTH;
    }
    room -= width;
  }
  const scales = [...new Set(panels.flatMap((panel) => panel.scale ?? []))].map((scale) => `(${scale})`);
  const sentences = picture.frames
    .filter(({ caption }) => caption.length > LONGEST_TITLE)
    .flatMap(({ caption }) => wrapped(oneLine(caption), SCREEN_WIDTH - 2));
  return [...classes, ...scales, ...sentences].filter(Boolean);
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

/** An input's grids side by side, and then its other values. Only the first grid has `highlighted` cells. */
export function partsText(
  { pictures, values }: InputParts,
  colours: Colours,
  highlighted: readonly number[] = [],
): string[] {
  const panels = pictures.flatMap(({ title, picture }, index) =>
    panelsOf(picture, colours, index === 0 ? highlighted : [], oneLine(title)),
  );
  const keys = pictures.flatMap(({ picture }) => keyTo(picture, panels, colours));
  return [...layOut(panels, [], 1), ...new Set(keys), ...valueLines(values)];
}

/** A picture on its own, for `solve --explain`. */
export function pictureText(picture: Picture, colours: Colours): string[] {
  const panels = panelsOf(picture, colours);
  return [...layOut([], panels, 4), ...keyTo(picture, panels, colours)];
}
