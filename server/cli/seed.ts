import { seedSite, type SeedOptions } from '#server/operations/seed/seed.ts';
import { loadConfig } from '#server/platform/config.ts';
import { startServices } from '#server/services.ts';
import { printProgress } from './progress.ts';

export async function seed(options: SeedOptions): Promise<void> {
  const services = await startServices({ ...loadConfig(), runsJobs: false });
  try {
    const sizes = await seedSite(services, options, printProgress());
    const added = Object.entries(sizes).map(([kind, count]) => `${count.toLocaleString('en')} ${kind}`);
    console.log(`Added ${added.join(', ')}.`);
  } finally {
    await services.drain(0);
    await services.close();
  }
}
