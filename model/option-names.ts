/** Checks the names in a user's options. A misspelled option would have no effect, and a run would check less. */
import { GridproofError } from './error.ts';

/** How many letters must be added, dropped or replaced, or neighbours swapped, to turn one word into the other. */
function editDistance(a: string, b: string): number {
  const table = Array.from({ length: a.length + 1 }, (_, row) =>
    Array.from({ length: b.length + 1 }, (_, col) => row + col),
  );
  for (let row = 1; row <= a.length; row++) {
    for (let col = 1; col <= b.length; col++) {
      const replaced = table[row - 1][col - 1] + Number(a[row - 1] !== b[col - 1]);
      const isSwap = row > 1 && col > 1 && a[row - 1] === b[col - 2] && a[row - 2] === b[col - 1];
      const swapped = isSwap ? table[row - 2][col - 2] + 1 : Infinity;
      table[row][col] = Math.min(table[row - 1][col] + 1, table[row][col - 1] + 1, replaced, swapped);
    }
  }
  return table[a.length][b.length];
}

/** The known name of which `name` may be a misspelling. */
export function nearName(name: string, known: readonly string[]): string | undefined {
  const distanceTo = (other: string): number => editDistance(name.toLowerCase(), other.toLowerCase());
  const [nearest] = known.toSorted((a, b) => distanceTo(a) - distanceTo(b));
  return distanceTo(nearest) <= (name.length > 5 ? 2 : 1) ? nearest : undefined;
}

/** `where` is such as "grids(…)". */
export function unknownName(name: string, known: readonly string[], where: string): GridproofError {
  const near = nearName(name, known);
  const fix = near ? `did you mean \`${near}\`?` : `remove it, or choose from ${known.join(', ')}`;
  return new GridproofError(`\`${name}\` in ${where} is unknown: ${fix}`);
}

export function refuseUnknown(options: object, known: readonly string[], where: string): void {
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) throw unknownName(unknown, known, where);
}
