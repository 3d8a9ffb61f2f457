/** Cleans up after a gridproof that was killed and so could not do that itself. */
import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/**
 * Each line of input is the latest list of process groups (`g`), or the temporary folder (`f`). The input ends when
 * gridproof does, however that happens. The search by environment finds the daemons that left their group, and a
 * process that was started too lately for its group to be listed.
 */
const SCRIPT = `
while IFS= read -r line; do
  case $line in g*) groups=\${line#g};; f*) folder=\${line#f};; esac
done
for group in $groups; do kill -s KILL -- "-$group"; done
for pass in 1 2; do
  for file in $(grep -lsF "$1" /proc/[0-9]*/environ); do
    pid=\${file#/proc/}
    kill -s KILL "\${pid%/environ}"
  done
done
[ -z "$folder" ] || rm -rf -- "$folder" || { sleep 1; rm -rf -- "$folder"; }`;

/** Waking the shell twice for each short case would slow a run down, so it is told at most this often, in ms. */
const UPDATE_INTERVAL = 50;
/** The first updates never wait. They are of compilers, which start in a burst and may drop their environment. */
const PROMPT_UPDATES = 32;

/** A shell that sleeps beside a run. It starts in a millisecond or two, where a second Node would take fifty. */
export class Guardian {
  private readonly shell: ChildProcess;
  private untoldGroups: readonly number[] | undefined;
  private updates = 0;
  private pause: NodeJS.Timeout | undefined;

  /** `mark` is the entry that the run's processes have in their environment. */
  constructor(mark: string) {
    // In a session of its own, it survives a signal to gridproof's whole group.
    this.shell = spawn('/bin/sh', ['-c', SCRIPT, 'gridproof-guardian', mark], {
      cwd: '/',
      env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    });
    // A run without its guardian still cleans up on every exit but SIGKILL, so it goes on.
    this.shell.on('error', () => {});
    this.shell.stdin?.on('error', () => {});
    this.shell.unref();
    (this.shell.stdin as Socket | null)?.unref();
  }

  guardGroups(groups: readonly number[]): void {
    this.untoldGroups = groups;
    if (!this.pause) this.tellGroups();
  }

  private tellGroups(): void {
    this.pause = undefined;
    if (!this.untoldGroups) return;
    this.shell.stdin?.write(`g${this.untoldGroups.join(' ')}\n`);
    this.untoldGroups = undefined;
    if (++this.updates >= PROMPT_UPDATES) this.pause = setTimeout(() => this.tellGroups(), UPDATE_INTERVAL).unref();
  }

  guardFolder(folder: string): void {
    // The shell would take the first line of such a path for the whole, and remove another folder.
    if (!folder.includes('\n')) this.shell.stdin?.write(`f${folder}\n`);
  }

  /** Ends it without any cleaning up. */
  dismiss(): void {
    clearTimeout(this.pause);
    this.shell.kill('SIGKILL');
    this.shell.stdin?.destroy();
  }
}
