import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { decodeText } from '../grid/decode-text.ts';
import { GridproofError, messageOf } from '../grid/error.ts';
import type { Report } from '../model/report.ts';
import { readLimited } from '../store/read-file.ts';
import { sourcePath } from './installation.ts';

const ajv = new Ajv({ allowUnionTypes: true });
const isReport = ajv.compile<Report>(JSON.parse(readFileSync(sourcePath('model/report.schema.json'), 'utf8')));

/** The report in a folder, checked against the schema. */
export function readReport(folder: string): Report {
  const file = join(folder, 'report.json');
  const text = decodeText(readLimited(file));
  let content: { version?: unknown } | null;
  try {
    content = JSON.parse(text);
  } catch (thrown) {
    throw new GridproofError(`${file} is damaged: ${messageOf(thrown)}`);
  }
  const version = content?.version;
  if (isReport(content)) return content;
  if (typeof version === 'number' && version > 1)
    throw new GridproofError(`${file} has format version ${version}, which needs a newer gridproof`);
  throw new GridproofError(`${file} is no gridproof report: ${ajv.errorsText(isReport.errors, { dataVar: 'report' })}`);
}
