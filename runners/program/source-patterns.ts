/** Looks for habits in a source of any language. It reads lines and not syntax, so it only backs up other evidence. */

const TAKES = /\.(pop|popleft|poll|shift|pop_front|removeFirst|remove)\(/;
const PUSHES = /\.(push|append|add|offer|emplace|push_back|emplace_back|addLast)\(/;
/** `seen[r][c] = 1` and the like. */
const MARKS = /\]\s*=(?!=)|\b(seen|visit\w*|vis)\.(add|insert)\(/;

const codeLines = (source: string): string[] => source.split('\n').filter((line) => /\w/.test(line));

/** Whether some loop takes from a queue, marks a cell at once, and later pushes without a mark beside the push. */
export function marksAfterTaking(source: string): boolean {
  const lines = codeLines(source);
  return lines.some((line, taken) => {
    if (!TAKES.test(line)) return false;
    const pushed = lines.findIndex((other, place) => place > taken && PUSHES.test(other) && !MARKS.test(other));
    const marked = lines.findIndex((other, place) => place >= taken && MARKS.test(other));
    const isMarkedAtPush = [pushed - 1, pushed + 1].some((place) => MARKS.test(lines[place] ?? ''));
    return marked >= 0 && pushed > marked && !isMarkedAtPush;
  });
}

/** The head of a function: a type or a keyword, its name, and no semicolon after its parameters. */
const FUNCTION_HEAD = /^\s*(?:[\w<>[\]:&*,]+\s+)+[*&]?(?!(?:if|for|while|switch)\b)(\w+)\s*\([^;]*?(?:\{|:\s*$|\)\s*$)/;
/** A longer line is generated code, on which the pattern would be slow. */
const LONGEST_LINE = 300;

/** Whether a function's name is called in the lines that are indented below its head. */
export function callsItself(source: string): boolean {
  const lines = codeLines(source);
  const indent = (line: string): number => line.search(/\S/);
  return lines.some((line, start) => {
    const [head, name] = FUNCTION_HEAD.exec(line.slice(0, LONGEST_LINE)) ?? [];
    if (!head) return false;
    const end = lines.findIndex((other, place) => place > start && indent(other) <= indent(line));
    const body = [line.slice(head.length), ...lines.slice(start + 1, end < 0 ? undefined : end)];
    return body.some((text) => new RegExp(`\\b${name}\\s*\\(`).test(text));
  });
}
