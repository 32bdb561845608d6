import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { marginsOf, readBooks, type Books, type Margins } from '#server/features/site/index.ts';
import { measureActions, turnsInSitting } from '#server/operations/margins/actions.ts';
import { withScratchSite } from '#server/operations/margins/stage.ts';
import { loadConfig, type Config } from '#server/platform/config.ts';
import { OperatorError } from '#server/platform/errors.ts';
import { startServices } from '#server/services.ts';

/** Undefined where there is no site yet. */
async function booksOfSite(config: Config): Promise<Books | undefined> {
  if ('folder' in config.database && !existsSync(config.database.folder)) return undefined;
  const services = await startServices({ ...config, runsJobs: false, seedDemo: false });
  try {
    return await readBooks(services);
  } finally {
    await services.drain(0);
    await services.close();
  }
}

const won = (amount: number): string =>
  amount.toLocaleString('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 });

const chatNames = { character: 'one-to-one', group: 'group', novel: 'cast' };

function printTable({ actions, plans }: Margins): string[] {
  const rows = [
    ...actions.map(({ entryPoint, tier, chat, length, ...row }) => ({
      ...row,
      name: [entryPoint, tier, chat && chatNames[chat], length].filter(Boolean).join(', '),
    })),
    ...plans.map(({ plan, ...row }) => ({ ...row, name: `plan ${plan}, a month at its limit` })),
  ];
  const width = Math.max(...rows.map(({ name }) => name.length));
  const line = (mark: string, name: string, cells: string[]): void =>
    console.log(`${mark.padEnd(5)}${name.padEnd(width)}${cells.map((cell) => cell.padStart(11)).join('')}`);
  line('', '', ['', '', 'Typical', '', '', 'Largest']);
  line('', 'In won', ['price', 'cost', 'left', 'price', 'cost', 'left']);
  for (const { name, loses, typical, largest } of rows) {
    const figures = [typical, largest].flatMap(({ price, cost, left }) => [price, cost, left]);
    line(loses ? 'LOSS' : 'ok', name, figures.map(won));
  }
  return rows.filter(({ loses }) => loses).map(({ name }) => name);
}

export async function evalMargins({ defaults, save }: { defaults?: boolean; save?: string }): Promise<void> {
  const config = loadConfig();
  const own = defaults ? undefined : await booksOfSite(config);
  const { books, measured } = await withScratchSite(async (scratch) => ({
    books: own ?? { ...(await readBooks(scratch)), userCapUsd: config.dailyCapUsd.user },
    measured: await measureActions(scratch),
  }));
  if (save) await writeFile(save, `${JSON.stringify(measured, null, 2)}\n`);

  const margins = marginsOf(config, books, measured, 'en');
  const { terms, freeMember } = margins;
  const { model, fastModel } = config.costing.model;
  console.log(
    `${own ? "This site's" : 'The default'} prices, with ${model} and ${fastModel} at ${terms.wonPerUsd} won to the dollar.`,
  );
  console.log(
    `"Left" is after ${terms.vatPercent}% VAT, a ${terms.cardFeePercent}% card fee, any royalty and the cost.`,
  );
  console.log(
    `A chat's figures are for one reply, in a sitting of ${turnsInSitting.typical} typical or ${turnsInSitting.largest} largest turns whose first misses the cache.\n`,
  );
  const losing = printTable(margins);
  console.log(
    `\nA free member costs at most ${won(freeMember.perDay)} won a day, of which ${won(freeMember.turns)} is free turns, and ${won(freeMember.once)} once for joining.`,
  );
  if (losing.length > 0) throw new OperatorError(`These lose money: ${losing.join('; ')}.`);
  console.log('No paid action or plan loses money.');
}
