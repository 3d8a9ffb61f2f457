/** The numbers that a program's source names. A marker, a cap or a modulus is a value on which it may go wrong. */

/** A whole number, or a power or a shift of two of those: 1e9, 0x3f3f, 1_000, 10 ** 9, 1LL << 40. */
const NUMBER = /(?<![\w.])(0x[\da-f]+|\d[\d_']*(?:e\d+)?)[ln]*(?:\s*(\*\*|<<)\s*(\d+))?/gi;

/** Each with its two neighbours and its negative. 0 and 1 are left out, since those are tried all the time. */
export function constantsIn(source: string): number[] {
  const named = [...source.matchAll(NUMBER)].map(([, digits, operator, exponent]) => {
    const base = Number(digits.replace(/[_']/g, ''));
    if (!operator) return base;
    return operator === '**' ? base ** Number(exponent) : base * 2 ** Number(exponent);
  });
  const usable = named.filter((number) => number > 1 && Number.isSafeInteger(number));
  return [...new Set(usable.flatMap((number) => [number, -number, number - 1, number + 1]))];
}
