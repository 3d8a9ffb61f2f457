/** The descriptions that ship with gridproof. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE } from '../installation.ts';

export const DESCRIPTION_ENDING = /\.grid$/i;

/** The judge's numbers of the descriptions that ship, rising. */
export const catalogueNames = (): string[] =>
  readdirSync(CATALOGUE)
    .filter((file) => DESCRIPTION_ENDING.test(file))
    .map((file) => file.replace(DESCRIPTION_ENDING, ''))
    .sort((a, b) => Number(a) - Number(b));

export const cataloguePath = (name: string): string => join(CATALOGUE, `${name}.grid`);
