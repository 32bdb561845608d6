import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import type { Connection } from './connection.ts';

export function connectToPostgres(url: string, instance: string): Connection {
  const client = postgres(url, {
    max: 10,
    connect_timeout: 10,
    onnotice: false,
    connection: { application_name: instance, TimeZone: 'UTC' },
  });
  const db = drizzle(client, { casing: 'snake_case' });

  return {
    kind: 'postgres',
    db,
    async migrate(migrationsFolder) {
      // Instances that start together take turns, and the later ones find nothing left to do.
      await client.begin(async (turn) => {
        await turn`select pg_advisory_xact_lock(hashtextextended('migrations', 0))`;
        await migrate(db, { migrationsFolder });
      });
    },
    async script(text) {
      const reserved = await client.reserve();
      try {
        return (await reserved.unsafe(text)).flat();
      } catch (error) {
        await reserved`rollback`.catch(() => undefined);
        throw error;
      } finally {
        reserved.release();
      }
    },
    async listen(channel, onMessage, onListening) {
      await client.listen(channel, onMessage, onListening);
    },
    close: () => client.end({ timeout: 5 }),
  };
}
