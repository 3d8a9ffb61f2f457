import { readDescription } from '../../input/description/describe.ts';
import type { InputRecord } from '../../input/record.ts';
import { GridproofError } from '../../model/error.ts';
import { checkFields } from './check-fields.ts';
import { commonParts, MAY_FIND_SYMBOL } from './common-parts.ts';
import type { InputDefinition } from './definition.ts';
import type { InputProblem } from './described.ts';
import { wrapUserCallback, wrapUserPredicate } from './user-callbacks.ts';

/** `source` is what messages call the description. */
export function defineInputProblem(definition: InputDefinition<InputRecord>, source = '`input`'): InputProblem {
  const { input, legal, make } = definition;
  const ignoredFields = checkFields(definition, 'input');
  if (typeof input !== 'string') throw new GridproofError('`input` must be the text of a description');
  const description = readDescription(input, source);
  const oracle =
    definition.oracle ?? (description.oracleFile === undefined ? undefined : { file: description.oracleFile });
  const parts = commonParts({ title: description.title, timeLimit: description.timeLimit, ...definition, oracle });
  return {
    ...parts,
    ignoredFields,
    description,
    legal: legal && wrapUserPredicate('legal', legal, MAY_FIND_SYMBOL),
    make: make && wrapUserCallback('make', make),
  };
}
