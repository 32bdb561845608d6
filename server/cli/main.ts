import { Command, InvalidArgumentError } from 'commander';
import { OperatorError } from '#server/platform/errors.ts';

function numberFrom(min: number, max: number, form = /^\d+$/): (text: string) => number {
  return (text) => {
    if (form.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a number from ${min} to ${max}.`);
  };
}

// Each command is loaded when it is chosen, so that --help answers at once.
const program = new Command('inyeon')
  .description('Runs and looks after an Inyeon site. Settings come from the environment and from .env.')
  .showHelpAfterError();

program
  .command('serve')
  .description('apply migrations, then serve the site and run its jobs')
  .option('--no-jobs', 'leave jobs and upkeep to workers')
  .action(async (options: { jobs: boolean }) => (await import('./serve.ts')).serve(options));

program
  .command('worker')
  .description('apply migrations, then run jobs and upkeep without serving the site')
  .option('--port <port>', 'answer /healthz, /livez and /metrics there', numberFrom(0, 65535))
  .action(async (options: { port?: number }) => (await import('./worker.ts')).worker(options));

program
  .command('doctor')
  .description('check each configured service and say what to fix; exits with 1 on any fault')
  .action(async () => (await import('./doctor.ts')).doctor());

program
  .command('backup')
  .description('write the database and the stored files to one archive, and check it')
  .argument('[file]', 'where to write it; by default a dated name in this folder')
  .action(async (file: string | undefined) => (await import('./backup.ts')).backup(file));

program
  .command('restore <file>')
  .description('load a backup into the configured database and file store, then audit it')
  .option('--replace', 'erase the site that is already in that database')
  .action(async (file: string, options: { replace?: boolean }) =>
    (await import('./restore.ts')).restore(file, options),
  );

program
  .command('migrate')
  .description('apply migrations and exit')
  .action(async () => (await import('./database.ts')).migrate());

program
  .command('audit')
  .description('recompute every balance from the ledger; exits with 1 on any mismatch')
  .action(async () => (await import('./audit.ts')).audit());

program
  .command('accept-key')
  .description('go on with a new secret key after the first was lost; what that one sealed stays unreadable')
  .action(async () => (await import('./database.ts')).acceptKey());

program
  .command('seed')
  .description('fill the database with invented Korean members, characters, novels and chats')
  .option('--scale <n>', '1 gives 10,000 members and 100,000 messages', numberFrom(0.01, 100, /^[\d.]+$/), 1)
  .option('--force', 'go ahead although the site has members')
  .action(async (options: { scale: number; force?: boolean }) => (await import('./seed.ts')).seed(options));

program
  .command('outbox')
  .description('print the mail and SMS that were kept because no provider is set')
  .action(async () => (await import('./outbox.ts')).printOutbox());

program
  .command('card')
  .description('work with character cards')
  .command('inspect <file>')
  .description('print a PNG, JSON, YAML, CHARX or BYAF card as V3 JSON')
  .action(async (file: string) => (await import('./inspect.ts')).inspectCard(file));

program
  .command('manuscript')
  .description('work with manuscripts')
  .command('inspect <file>')
  .description('print the episodes of a TXT, Markdown, DOCX, HWP, HWPX or EPUB file as JSON')
  .action(async (file: string) => (await import('./inspect.ts')).inspectManuscript(file));

const evaluate = program.command('eval').description('measure how well a part of the product works');

evaluate
  .command('safety <file>')
  .description('judge each line of a JSON Lines file by the safety rules, offline, and print the mistakes')
  .option('--each', 'print the verdict on each line as JSON instead')
  .action(async (file: string, options: { each?: boolean }) =>
    (await import('./eval-safety.ts')).evalSafety(file, options),
  );

evaluate
  .command('memory <file>')
  .description('measure recall on a file of conversations, offline and in a scratch database')
  .option('--ranked', 'print the best 25 message ids for each question instead')
  .action(async (file: string, options: { ranked?: boolean }) =>
    (await import('./eval.ts')).evalMemory(file, options),
  );

evaluate
  .command('margins')
  .description(
    'price every paid action and plan by its real prompts, offline; exits with 1 if one loses money',
  )
  .option('--defaults', "take a new site's prices, and leave this site's database closed")
  .option('--save <file>', 'also write the token counts there, as JSON')
  .action(async (options: { defaults?: boolean; save?: string }) =>
    (await import('./eval-margins.ts')).evalMargins(options),
  );

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
}
