import { posix } from 'node:path';

const LITERAL = /"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|`([^`\n]*)`/g;
const FILE_NAME = /^(?!\/dev\/)[^%{}$<>|*?\n]*[\p{L}\p{N}_)]\.\p{L}[\p{L}\p{N}]{0,5}$/u;
const OPENED =
  /(open|readFileSync|createReadStream|File|FileReader|FileInputStream|ifstream\s+\w+|read_to_string)\s*\(\s*$/;
const INCLUDE = /^\s*#\s*include\b/;
/** The folders in `join(__dirname, 'data', 'input.txt')`. */
const FOLDERS_BEFORE = /(?:["'][^"']+["']\s*,\s*)+$/;
const WRITER =
  /(ofstream[^;]*|Writer|OutputStream|PrintStream|writeFile\w*|appendFile\w*|createWriteStream|File::create)\s*\(\s*$/;
const WRITE_MODE = /^\s*,\s*(mode\s*=\s*)?["'][wa]/;

/** The relative files that a source seems to read its input from. A name too many does no harm. */
export function inputFileNames(source: string): string[] {
  const names = new Set<string>();
  for (const line of source.split('\n')) {
    if (line.length > 1000 || INCLUDE.test(line)) continue;
    for (const match of line.matchAll(LITERAL)) {
      const name = (match[1] ?? match[2] ?? match[3]).replaceAll('\\\\', '\\').replace(/^\$\{__dirname\}/, '');
      const before = line.slice(0, match.index);
      const after = line.slice(match.index + match[0].length);
      const isFile = FILE_NAME.test(name) || (OPENED.test(before) && /^[^/].*/.test(name));
      if (!isFile || WRITER.test(before) || WRITE_MODE.test(after)) continue;
      // A leading slash is most often the second half of `__dirname + '/input.txt'`.
      const folders = FOLDERS_BEFORE.exec(before)?.[0].match(/[^"',\s]+/g) ?? [];
      names.add(posix.join(...folders, name).replace(/^\/+/, ''));
    }
  }
  return [...names];
}
