/** The names of descriptions, and those that ship with gridproof. */
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CATALOGUE } from '../installation.ts';

export const DESCRIPTION_ENDING = /\.grid$/i;

/** The file's name in kebab-case. Other letters than a to z are kept apart by a hash, since the name is a folder's. */
export function descriptionName(path: string): string {
  const own = basename(path).replace(DESCRIPTION_ENDING, '').normalize().toLowerCase();
  const words = own.match(/[a-z0-9]+/g) ?? ['problem'];
  const hash = createHash('sha256').update(own).digest('hex').slice(0, 6);
  return (/^[ -~]+$/.test(own) ? words : [...words, hash]).join('-');
}

/** The judge's numbers of the descriptions that ship, rising. */
export const catalogueNames = (): string[] =>
  readdirSync(CATALOGUE)
    .filter((file) => DESCRIPTION_ENDING.test(file))
    .map((file) => file.replace(DESCRIPTION_ENDING, ''))
    .sort((a, b) => Number(a) - Number(b));

export const cataloguePath = (name: string): string => join(CATALOGUE, `${name}.grid`);
