import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { judge, textKinds } from '#server/features/base/index.ts';
import { OperatorError, reasonOf } from '#server/platform/errors.ts';

const input = z.object({ text: z.string(), as: z.enum(textKinds), minor: z.boolean() });
const labelled = input.extend({ refused: z.boolean(), help: z.boolean() });

async function readText(file: string): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
  } catch (error) {
    throw new OperatorError(`${file} cannot be read as UTF-8 text: ${reasonOf(error)}`);
  }
}

function parseLine<Case>(schema: z.ZodType<Case>, written: string, where: string): Case {
  try {
    return schema.parse(JSON.parse(written));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    const reason = issue ? [...issue.path.map(String), issue.message].join(': ') : reasonOf(error);
    throw new OperatorError(
      `${where}: ${reason}. Each line is one JSON object with text, as and minor, and without --each also refused and help.`,
    );
  }
}

async function readCases<Case>(file: string, schema: z.ZodType<Case>): Promise<(Case & { line: number })[]> {
  const cases = (await readText(file)).split(/\r\n?|\n/).flatMap((written, index) => {
    const line = index + 1;
    return written.trim() ? [{ ...parseLine(schema, written, `${file}, line ${line}`), line }] : [];
  });
  if (cases.length === 0) throw new OperatorError(`${file} has no lines to judge.`);
  return cases;
}

export async function evalSafety(file: string, { each = false }: { each?: boolean }): Promise<void> {
  if (each) {
    const verdicts = (await readCases(file, input)).map(judge);
    console.log(
      verdicts.map(({ refusal, help }) => JSON.stringify({ refused: Boolean(refusal), help })).join('\n'),
    );
    return;
  }

  const results = (await readCases(file, labelled)).map((expected) => {
    const { refusal, help } = judge(expected);
    return { expected, refusal, got: { refused: Boolean(refusal), help } };
  });
  const totals = (['refused', 'help'] as const).map((answer) => {
    const wrong = results.filter(({ expected, got }) => expected[answer] !== got[answer]);
    for (const { expected, refusal } of wrong) {
      const kind = expected[answer] ? 'Miss' : 'False alarm';
      const cause = answer === 'refused' && refusal ? ` (${refusal.code}: ${refusal.phrase})` : '';
      console.log(`${kind} (${answer}), line ${expected.line}: ${JSON.stringify(expected.text)}${cause}`);
    }
    const due = results.filter(({ expected }) => expected[answer]).length;
    const misses = wrong.filter(({ expected }) => expected[answer]).length;
    return `${answer === 'help' ? 'Help' : 'Refusals'}: misses ${misses} of ${due}, false alarms ${wrong.length - misses} of ${results.length - due}`;
  });
  const right = results.filter(
    ({ expected, got }) => expected.refused === got.refused && expected.help === got.help,
  );
  console.log([...totals, `Right: ${right.length} of ${results.length}`].join('\n'));
}
