import { loadBuiltFrontend } from '#server/http/frontend.ts';
import { startServer } from '#server/main.ts';
import { loadConfig } from '#server/platform/config.ts';

export async function serve(
  loadFrontend: Parameters<typeof startServer>[1] = loadBuiltFrontend,
): Promise<void> {
  const config = loadConfig();
  const server = await startServer(config, loadFrontend);

  let stopping: Promise<void> | undefined;
  // A terminal and npm can each deliver the same signal.
  const stop = (): void => void (stopping ??= server.stop().then(() => process.exit(0)));
  process.on('SIGINT', stop).on('SIGTERM', stop);

  console.log(`Inyeon is ready at ${server.url}`);
  if (config.model.provider === 'demo') {
    console.log('Replies come from the offline demo model. Set ANTHROPIC_API_KEY to use a real one.');
  }
  if (server.setupUrl) console.log(`There is no admin yet. This one-time link makes one: ${server.setupUrl}`);
}
