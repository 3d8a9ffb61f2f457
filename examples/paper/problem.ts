import { defineProblem, symmetriesKeepAnswer } from 'gridproof';

/** The symbol of each uniform sheet that results. */
function cut(sheet: string[][]): string[] {
  if (sheet.flat().every((cell) => cell === sheet[0][0])) return [sheet[0][0]];
  const third = sheet.length / 3;
  const thirds = <T>(items: T[]): T[][] => [0, 1, 2].map((part) => items.slice(part * third, (part + 1) * third));
  return thirds(sheet).flatMap((band) => [0, 1, 2].flatMap((part) => cut(band.map((row) => thirds(row)[part]))));
}

export default defineProblem({
  name: 'paper',
  title: 'Counting paper (Baekjoon 1780)',
  side: [1, 2187],
  powersOf: 3,
  symbols: ['0', '1', '-1'],
  oracle(grid) {
    const sheets = cut(grid.toArrays());
    return ['-1', '0', '1'].map((symbol) => sheets.filter((sheet) => sheet === symbol).length);
  },
  laws: [symmetriesKeepAnswer()],
});
