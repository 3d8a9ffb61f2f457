/** Cases that share a process: each must end as it does in a new one, whatever the case before it has left behind. */
import { expect } from 'vitest';
import { resultOf, withBuild } from '../support/programs.ts';
import { testWith } from '../support/run.ts';

const NATIVE = {
  write: (habits) => `#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>
#include <iostream>
#include <vector>
int small[100], large[3000][3000], counted = 5;
thread_local int own = 1;
struct Once { int runs; Once() { runs++; } ~Once() { if (counted == 9) puts("gone"); } } once;
__attribute__((noinline)) int dirty() { volatile int far[300000]; int was = far[1000]; far[1000] = 7; return was; }
void *work(void *) { printf("%d", ++counted); return 0; }
int main() { fprintf(stderr, "%d", getpid()); char first[4] = {0}; read(0, first, 3); int habit = atoi(first);
${habits.map((habit, index) => `if (habit == ${index}) { ${habit} }`).join('\n')} }`,
  reset: [
    'printf("%d %d %d %d %d", ++small[99], ++large[2999][2999] + ++large[0][0], ++counted, ++own, once.runs);',
    'counted = 9; exit(4);',
    'printf("%d", rand());',
    'printf("%d", dirty());',
    'char *leak = (char *)malloc(50 << 20); printf("%d", leak[30 << 20]++);',
    'std::ios::sync_with_stdio(false); int a, b; std::cin >> a >> b >> b; std::cout << std::hex << a + 30 << std::cin.eof();',
    'try { std::vector<int>().at(0); } catch (...) { puts("caught"); }',
    'printf("%d", getchar()); fclose(stdin); fclose(stdout); close(2);',
    'printf("shown"); fflush(stdout); freopen("/dev/null", "w", stdout); printf("hidden");',
    'printf("%d", open("/dev/null", O_RDONLY) < 9);',
    'printf("lost"); _exit(0);',
  ],
  forked: [
    'pthread_t thread; pthread_create(&thread, 0, work, 0); pthread_join(thread, 0);',
    'printf("%c", ((char *)mmap(0, 4, PROT_READ, MAP_PRIVATE, 0, 0))[3]);',
    'printf("%d", clock() < CLOCKS_PER_SEC);',
    'printf("a"); fflush(stdout); abort();',
  ],
};

const PYTHON = {
  write: (habits) => `import builtins, collections, decimal, gc, io, math, os, random, sys, threading, time
import helper
print(os.getpid(), file=sys.stderr)
habit = int(os.read(0, 3))
${habits.map((habit, index) => `if habit == ${index}: ${habit}`).join('\n')}`,
  reset: [
    'math.pi += 1; builtins.seen = getattr(builtins, "seen", 0) + 1; print(math.pi, seen)',
    'print(input()); builtins.input = builtins.print = None',
    'print(sys.stdin.read(1)); sys.stdin = io.StringIO("old"); sys.stdout.flush(); sys.stdout = io.StringIO()',
    'cycle = [open(0)]; cycle.append(cycle); print(cycle[0].read())',
    'print(open(0).read()); sys.stdout.close(); exit()',
    'print(sys.getrecursionlimit(), gc.isenabled(), len(sys.path)); sys.setrecursionlimit(9999); gc.disable(); sys.path.append("x")',
    'print(decimal.Decimal(1) / 3); decimal.getcontext().prec = 3',
    'print(os.environ.get("SEEN")); os.environ["SEEN"] = "1"',
    'was = random.random(); random.seed(1); random.random(); ahead = random.getstate(); print(was == random.random()); random.setstate(ahead)',
    'print(threading.stack_size(1 << 25)); threading.Thread(target=lambda: (time.sleep(0.01), print("late"))).start()',
    'helper.seen.append(1); print(helper.seen)',
    'print("a"); [][0]',
  ],
  forked: [
    'collections.Counter.seen = getattr(collections.Counter, "seen", 0) + 1; print(collections.Counter.seen)',
    'import textwrap; textwrap.seen = getattr(textwrap, "seen", 0) + 1; print(textwrap.seen)',
    'threading.Thread(target=lambda: (time.sleep(0.5), print("never")), daemon=True).start()',
    'print("lost"); os._exit(0)',
  ],
};

const SCRIPT = {
  write: (habits) => `const fs = require('fs'), first = Buffer.alloc(3); fs.readSync(0, first);
console.error(process.pid);
${habits.map((habit, index) => `if (Number(first) === ${index}) { ${habit}; }`).join('\n')}`,
  reset: [
    'console.log(typeof undeclared); undeclared = 1',
    'console.log([].last, Math.max(1, 2)); Array.prototype.last = 1; Math.max = Math.min',
    'const { stringify } = JSON; console.log(stringify(1)); JSON = null',
    'const log = console.log; log(typeof process.env.SEEN); process.env.SEEN = 1; console.log = null; console = null',
    "console.log(fs.readFileSync(0, 'utf8')); fs.readFileSync = null",
    "require('readline').createInterface({ input: process.stdin }).on('line', (line) => { console.log(line); process.exit(2); })",
    "setTimeout(() => console.log('late'), 5); setImmediate(() => console.log('soon'))",
    "fs.promises.readFile('/dev/stdin', 'utf8').then(console.log)",
    "console.log(require('./helper.cjs').count())",
  ],
  forked: ["console.log([].fixed); Object.defineProperty(Array.prototype, 'fixed', { value: 1 })"],
};

const JAVA = {
  write: (habits) => `import java.util.*;
class A { static int runs; static final int[] KEPT = {5}; static List<Integer> list = new ArrayList<>();
static final Scanner IN = new Scanner(System.in);
enum Way { UP, DOWN } static class Other { static int runs; }
public static void main(String[] args) { int habit = IN.nextInt(); System.err.println(ProcessHandle.current().pid());
${habits.map((habit, index) => `if (habit == ${index}) { ${habit} }`).join('\n')} } }`,
  reset: [
    'list.add(1); System.out.print(++runs + " " + ++KEPT[0] + list + IN.next());',
    'switch (Way.valueOf("UP")) { case UP: System.out.print(++runs); System.exit(3); default: }',
  ],
  forked: ['System.out.print(++Other.runs);'],
};

const HELPERS = { 'helper.py': 'seen = []', 'helper.cjs': 'let runs = 0; exports.count = () => ++runs;' };
const inputFor = (index) => `${String(index).padEnd(2)}\n1 0\n`;

for (const [name, tool, { write, reset, forked }] of [
  ['a.cpp', 'g++', NATIVE],
  ['a.py', 'python3', PYTHON],
  ['a.js', 'node', SCRIPT],
  ['A.java', 'javac', JAVA],
]) {
  // The last habit ends in an error, which shows standard error, and so the process.
  const failing = {
    'a.cpp': 'return 1;',
    'a.py': 'sys.exit(1)',
    'a.js': 'process.exit(1)',
    'A.java': 'System.exit(1);',
  };
  const habits = [...reset, ...forked, failing[name]];
  const processOf = async (program) =>
    (await program.run([inputFor(habits.length - 1)], { hashSeed: 7 }))[0].error.stderr;

  testWith(tool)(`${name} leaves nothing behind for the next case`, () =>
    withBuild({ [name]: write(habits), ...HELPERS }, async (open) => {
      const shared = open();
      // This also tells the runner which modules the program loads.
      await resultOf(shared, inputFor(reset.length - 1), { fresh: true });
      const first = await processOf(shared);
      for (const [index, habit] of [...reset, ...forked].entries()) {
        if (index === reset.length) expect(await processOf(shared), 'one process has served all those').toBe(first);
        const program = index < reset.length ? shared : open();
        const fresh = await resultOf(program, inputFor(index), { fresh: true });
        for (const _ of [1, 2, 3]) expect(await resultOf(program, inputFor(index)), habit).toEqual(fresh);
        expect(program.notes, habit).toEqual([]);
      }
    }),
  );
}
