/** Names the cause of a failure where the source and the symptoms make it plain. In doubt it says nothing. */
import type { Symptoms } from '../../model/subject.ts';

/** Honest work on an input of so few values fills no memory. */
const FEW_VALUES = 2500;
/** On fewer values than this, even a search that tries every path ends at once. */
const TOO_FEW_FOR_PATHS = 50;
const USES_QUEUE = /\b(queue|deque|Queue|ArrayDeque|LinkedList|VecDeque|popleft)\b|\.shift\(|\.pop\(0\)/;

const RULES: readonly { applies(symptoms: Symptoms, source: string): boolean; advice: string }[] = [
  {
    applies: ({ detail = '' }) => /^RecursionError: maximum recursion depth/m.test(detail),
    advice:
      "It reached Python's recursion limit, which is 1,000 calls unless you raise it. If the recursion is meant to go " +
      'that deep, call sys.setrecursionlimit(10**6) first, or use a stack or a queue. If not, a call never returns.',
  },
  {
    applies: ({ verdict, values }, source) =>
      ['memory-limit', 'timeout', 'slow'].includes(verdict) &&
      values >= TOO_FEW_FOR_PATHS &&
      values <= FEW_VALUES &&
      USES_QUEUE.test(source) &&
      marksAfterTaking(source),
    advice:
      'The same cells seem to enter the queue again and again. Mark a cell as visited when it is pushed, not when it is taken out.',
  },
];

const TAKES = /\.(pop|popleft|poll|shift|pop_front|removeFirst|remove)\(/;
const PUSHES = /\.(push|append|add|offer|emplace|push_back|emplace_back|addLast)\(/;
/** `seen[r][c] = 1` and the like. */
const MARKS = /\]\s*=(?!=)|\b(seen|visit\w*|vis)\.(add|insert)\(/;

/** Whether some loop takes from a queue, marks a cell at once, and later pushes without a mark beside the push. */
function marksAfterTaking(source: string): boolean {
  const lines = source.split('\n').filter((line) => /\w/.test(line));
  return lines.some((line, taken) => {
    if (!TAKES.test(line)) return false;
    const pushed = lines.findIndex((other, place) => place > taken && PUSHES.test(other) && !MARKS.test(other));
    const marked = lines.findIndex((other, place) => place >= taken && MARKS.test(other));
    const isMarkedAtPush = [pushed - 1, pushed + 1].some((place) => MARKS.test(lines[place] ?? ''));
    return marked >= 0 && pushed > marked && !isMarkedAtPush;
  });
}

export const adviseOn = (source: string, symptoms: Symptoms): string | undefined =>
  RULES.find(({ applies }) => applies(symptoms, source))?.advice;
