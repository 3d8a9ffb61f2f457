import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { GridproofError } from '../grid/error.ts';
import type { Report } from '../model/report.ts';
import { readVersioned } from './read-versioned.ts';

const ajv = new Ajv({ allowUnionTypes: true });
const schema = readFileSync(new URL('../model/report.schema.json', import.meta.url), 'utf8');
const isReport = ajv.compile<Report>(JSON.parse(schema));

/** The report in a folder, checked against the schema. */
export function readReport(folder: string): Report {
  const file = join(folder, 'report.json');
  const content = readVersioned(file, 1);
  if (isReport(content)) return content;
  throw new GridproofError(`${file} is no gridproof report: ${ajv.errorsText(isReport.errors, { dataVar: 'report' })}`);
}
