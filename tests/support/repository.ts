/** Repositories of solutions. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folder } from './run.ts';

export function writeFiles(root: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
}

export function git(cwd: string, ...args: string[]): void {
  const author = ['-c', 'user.name=a', '-c', 'user.email=a@example.com', '-c', 'commit.gpgSign=false'];
  execFileSync('git', [...author, ...args], { cwd, stdio: 'pipe' });
}

/** A git repository with one commit of these files. Its name is fixed, since a random one could hold a problem's number. */
export function repository(files: Record<string, string>): string {
  const root = join(folder(), 'study');
  writeFiles(root, files);
  for (const args of [
    ['init', '-b', 'main'],
    ['add', '.'],
    ['commit', '-m', 'Add solutions'],
  ])
    git(root, ...args);
  return root;
}
