import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import type { Connection } from './connection.ts';

// A statement with more is a bulk write or a long list, whose text is seldom seen twice.
const maxPreparedParameters = 40;

/** Drizzle sends each statement unnamed, which costs a second round trip to describe it. This names them. */
function preparing<Client extends postgres.Sql | postgres.TransactionSql>(client: Client): Client {
  const unsafe = (text: string, values: postgres.ParameterOrJSON<never>[] = []): unknown =>
    client.unsafe(text, values, { prepare: values.length > 0 && values.length <= maxPreparedParameters });
  const begin = (work: (tx: postgres.TransactionSql) => Promise<unknown>): Promise<unknown> =>
    (client as postgres.Sql).begin((tx) => work(preparing(tx)));
  return new Proxy(client, {
    get: (target, key): unknown =>
      key === 'unsafe' ? unsafe : key === 'begin' ? begin : Reflect.get(target, key),
  });
}

export function connectToPostgres(url: string, poolSize: number, instance: string): Connection {
  const client = postgres(url, {
    max: poolSize,
    // Seconds before reconnecting. The driver's own pauses grow to 20, long after the server is back.
    backoff: (attempts) => Math.min(0.1 * attempts, 1),
    connect_timeout: 10,
    onnotice: false,
    connection: { application_name: instance, TimeZone: 'UTC' },
  });
  const db = drizzle(preparing(client), { casing: 'snake_case' });

  return {
    kind: 'postgres',
    db,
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
