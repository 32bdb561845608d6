import { loadBuiltFrontend } from '#server/http/frontend.ts';
import { startServer } from '#server/main.ts';
import { loadConfig } from '#server/platform/config.ts';
import { OperatorError } from '#server/platform/errors.ts';
import { stopOnSignal } from './signals.ts';

export async function serve(
  { jobs }: { jobs: boolean },
  loadFrontend: Parameters<typeof startServer>[1] = loadBuiltFrontend,
): Promise<void> {
  const config = { ...loadConfig(), runsJobs: jobs };
  if (!jobs && 'folder' in config.database)
    throw new OperatorError('--no-jobs needs DATABASE_URL: no worker can share the embedded database.');
  const server = await startServer(config, loadFrontend);
  stopOnSignal(server.services, server.stop);

  console.log(`Inyeon is ready at ${server.url}`);
  if (config.model.provider === 'demo') {
    console.log('Replies come from the offline demo model. Set ANTHROPIC_API_KEY to use a real one.');
  }
  if (server.setupUrl) console.log(`There is no admin yet. This one-time link makes one: ${server.setupUrl}`);
}
