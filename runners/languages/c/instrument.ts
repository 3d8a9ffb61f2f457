/**
 * With -fsanitize-coverage, the compiler puts a call at the start of each block and before each comparison. This gives
 * each such call in the user's own file a function of its own, and drops those in the library's templates.
 */
import { EQUAL, TRACE_MARK } from '../../../model/trace.ts';

/** Without optimization, the blocks are those of the source. */
export const TRACE_FLAGS = ['-O0', '-g1', '-w', '-fsanitize-coverage=trace-pc,trace-cmp'];

/** The copy of the user's file is the only one that the compiler knows by a path that starts with `src`. */
const OWN_FILE = /^\s*\.file\s+(\d+)\s.*"src[/"]/;
const PLACE = /^\s*\.loc\s+(\d+)\s+(\d+)/;
const CALL = /__sanitizer_cov_trace_(?:const_)?(\w+)/;
/** The type of a comparison's two sides, by the name of the compiler's call. */
const SIDES: Readonly<Record<string, string | undefined>> = {
  cmp1: 'signed char',
  cmp2: 'short',
  cmp4: 'int',
  cmp8: 'long long',
};

export interface Instrumented {
  readonly assembly: string;
  /** The C source of the functions that it now calls. */
  readonly counters: string;
  readonly blocks: number[][];
}

function countersFor(blockCount: number, comparisons: readonly string[]): string {
  const blocks = Array.from(
    { length: blockCount },
    (_, block) => `void gridproof_block_${block}(void) { trace[${block}]++; }`,
  );
  const compares = comparisons.map(
    (type, place) =>
      `void gridproof_compare_${place}(${type} a, ${type} b) { compare(trace + ${blockCount + place}, a, b); }`,
  );
  return `#include <sys/uio.h>
#include <stdio.h>
enum { COUNT = ${blockCount + comparisons.length}, EQUAL = ${EQUAL} };
static unsigned trace[COUNT];
static void compare(unsigned *nearness, long long a, long long b) {
  unsigned long long distance = a > b ? (unsigned long long)a - b : (unsigned long long)b - a;
  if (distance == 0) *nearness = (*nearness > EQUAL ? *nearness : EQUAL) + 1;
  else if (distance < EQUAL && EQUAL - distance > *nearness) *nearness = EQUAL - distance;
}
__attribute__((destructor)) static void print(void) {
  char text[32 + 11 * COUNT], *end = text + sprintf(text, "\\n${TRACE_MARK}");
  for (int place = 0; place < COUNT; place++) end += sprintf(end, "%c%u", place ? ',' : '[', trace[place]);
  *end++ = ']';
  struct iovec line = {text, (size_t)(end - text)};
  writev(2, &line, 1);
}
${[...blocks, ...compares].join('\n')}
`;
}

export function instrument(assembly: string): Instrumented {
  const ownFiles = new Set<string>();
  const blocks: Set<number>[] = [];
  const comparisons: string[] = [];
  /** The line of the user's that the instructions come from, if any, and the block that they belong to. */
  let line: number | undefined;
  let block: Set<number> | undefined;

  function rewrite(text: string): string {
    const file = OWN_FILE.exec(text);
    if (file) ownFiles.add(file[1]);
    if (text.includes('.cfi_endproc')) block = undefined;
    const place = PLACE.exec(text);
    if (place) {
      // The line that comes last before a block's call is that block's, and not the one before it.
      if (line) block?.add(line);
      line = ownFiles.has(place[1]) ? Number(place[2]) : undefined;
    }
    const [call, kind] = CALL.exec(text) ?? [];
    if (!call) return text;
    if (kind === 'pc') {
      block = line ? new Set([line]) : undefined;
      return block ? text.replace(call, `gridproof_block_${blocks.push(block) - 1}`) : '';
    }
    const sides = line && SIDES[kind];
    return sides ? text.replace(call, `gridproof_compare_${comparisons.push(sides) - 1}`) : '';
  }

  return {
    assembly: assembly.split('\n').map(rewrite).join('\n'),
    counters: countersFor(blocks.length, comparisons),
    blocks: blocks.map((lines) => [...lines]),
  };
}
