import { createProbeApp } from '#server/http/app.ts';
import { createListener } from '#server/http/listener.ts';
import { loadConfig } from '#server/platform/config.ts';
import { OperatorError } from '#server/platform/errors.ts';
import { startServices } from '#server/services.ts';
import { stopOnSignal } from './signals.ts';

export async function worker({ port }: { port?: number }): Promise<void> {
  const config = loadConfig();
  if ('folder' in config.database) {
    throw new OperatorError(
      'A worker needs DATABASE_URL. On the embedded database, `inyeon serve` runs the jobs itself.',
    );
  }
  const services = await startServices(config);
  stopOnSignal(services, () => services.drain(config.stopGraceMs).then(services.close));
  if (port === undefined) {
    console.log('The worker is ready.');
    return;
  }
  const listener = createListener();
  listener.server.on('request', await createProbeApp(services));
  console.log(`The worker is ready at ${await listener.listen(config.host, port)}`);
}
