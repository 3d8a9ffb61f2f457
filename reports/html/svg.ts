import { sizeName } from '../../grid/grid.ts';
import { type CellClass, type Frame, type Outline, type Picture, runsOf } from '../../model/picture.ts';
import { html, type Markup } from './markup.ts';
import { blockOf, reduced } from './reduce.ts';

/** A cell is 24 units wide, and a character of a monospaced font is 0.6 of its size. */
const fontSize = (glyph: string): string => Math.min(14, 34 / glyph.length).toFixed(1);

/**
 * Draws pictures for one page. A class of cell is a pattern with its glyph, and a frame is one path for each
 * class, laid over the frame before, so even a hundred large frames are a few hundred elements.
 */
export class Painter {
  private readonly patterns = new Map<string, { id: string; kind: CellClass }>();

  private patternFor(kind: CellClass): string {
    const key = `${kind.tone} ${kind.glyph}`;
    if (!this.patterns.has(key)) this.patterns.set(key, { id: `cell-${this.patterns.size}`, kind });
    return `url(#${this.patterns.get(key)?.id})`;
  }

  /** The patterns of all that has been drawn. */
  definitions(): Markup {
    const patterns = [...this.patterns.values()].map(
      ({ id, kind }) =>
        html`<pattern id="${id}" y="-0.5" width="1" height="1" patternUnits="userSpaceOnUse" viewBox="0 0 24 24"><rect class="${kind.tone}" width="24" height="24"/><text class="on-${kind.tone}" x="12" y="17" font-size="${fontSize(kind.glyph)}">${kind.glyph}</text></pattern>`,
    );
    return html`<svg class="definitions" aria-hidden="true"><defs>${patterns}</defs></svg>`;
  }

  private layer(picture: Picture, frame: Frame, scale: string): Markup {
    const pens = picture.legend.map(() => ({ path: '', x: 0, y: 0 }));
    for (const { start, end, kind } of runsOf(frame)) {
      const pen = pens[kind];
      for (let cell = start; cell < end; ) {
        const [x, y] = [cell % picture.cols, Math.floor(cell / picture.cols)];
        const length = Math.min(end - cell, picture.cols - x);
        Object.assign(pen, { path: `${pen.path}m${x - pen.x} ${y - pen.y}h${length}`, x: x + length, y });
        cell += length;
      }
    }
    const paths = pens.map(
      ({ path }, kind) => path && html`<path stroke="${this.patternFor(picture.legend[kind])}" d="${path}"/>`,
    );
    return html`<g class="cells" transform="${scale}translate(0 .5)">${paths}</g>`;
  }

  draw(picture: Picture, description: string, highlighted: readonly number[] = []): Markup {
    const { rows, cols, frames } = picture;
    const outline = (className: string, boxes: readonly Outline[]): Markup | false =>
      boxes.length > 0 &&
      html`<path class="${className}" d="${boxes.map((box) => `M${box.left} ${box.top}h${box.cols}v${box.rows}h-${box.cols}z`)}"/>`;
    const drawn = reduced(picture);
    const { down, across } = blockOf(picture);
    const layers = frames.map((frame, index) => {
      const boxes = [
        outline(
          'box',
          frame.boxes.filter((box) => !box.focus),
        ),
        outline(
          'box focus',
          frame.boxes.filter((box) => box.focus),
        ),
      ];
      const state = index === 0 ? 'frame current' : 'frame later';
      return html`<g class="${state}" data-caption="${frame.caption}">${this.layer(drawn, drawn.frames[index], drawn === picture ? '' : `scale(${across} ${down}) `)}${boxes}</g>`;
    });
    const rings = highlighted.map(
      (cell) =>
        html`<circle class="matters" cx="${(cell % cols) + 0.5}" cy="${Math.floor(cell / cols) + 0.5}" r="0.42"/>`,
    );
    const shape = `--cols:${cols};--ratio:${(cols / rows).toFixed(3)}`;
    return html`<svg class="grid" style="${shape}" viewBox="0 0 ${cols} ${rows}" role="img" aria-label="${description}, ${sizeName(picture)}">${layers}${rings}</svg>`;
  }

  legend(picture: Picture): Markup {
    const { down, across } = blockOf(picture);
    const scale = down * across > 1 && html`<li>A drawn cell shows the rarest of ${down}×${across} cells.</li>`;
    const entries = picture.legend
      .filter((kind) => kind.label)
      .map(
        (kind) => html`<li><span class="swatch ${kind.tone} on-${kind.tone}">${kind.glyph}</span> ${kind.label}</li>`,
      );
    return html`<ul class="legend">${entries}${scale}</ul>`;
  }
}
