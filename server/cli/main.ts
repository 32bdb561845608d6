import { Command } from 'commander';
import { OperatorError } from '#server/platform/errors.ts';

// Each command is loaded when it is chosen, so that --help answers at once.
const program = new Command('inyeon')
  .description('Runs and looks after an Inyeon site. Settings come from the environment and from .env.')
  .showHelpAfterError();

program
  .command('serve')
  .description('apply migrations, then serve the site and run its jobs')
  .action(async () => (await import('./serve.ts')).serve());

program
  .command('migrate')
  .description('apply migrations and exit')
  .action(async () => (await import('./migrate.ts')).migrate());

program
  .command('audit')
  .description('recompute every balance from the ledger; exits with 1 on any mismatch')
  .action(async () => (await import('./audit.ts')).audit());

program
  .command('outbox')
  .description('print the mail and SMS that were kept because no provider is set')
  .action(async () => (await import('./outbox.ts')).printOutbox());

program
  .command('card')
  .description('work with character cards')
  .command('inspect <file>')
  .description('print a PNG, JSON or CHARX card as V3 JSON')
  .action(async (file: string) => (await import('./card.ts')).inspectCard(file));

program
  .command('manuscript')
  .description('work with manuscripts')
  .command('inspect <file>')
  .description('print the episodes of a TXT, Markdown, DOCX or HWPX file as JSON')
  .action(async (file: string) => (await import('./manuscript.ts')).inspectManuscript(file));

program
  .command('eval')
  .description('measure how well a part of the product works')
  .command('memory <file>')
  .description('measure recall on a file of conversations, offline and in a scratch database')
  .option('--ranked', 'print the best 25 message ids for each question instead')
  .action(async (file: string, options: { ranked?: boolean }) =>
    (await import('./eval.ts')).evalMemory(file, options),
  );

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
}
