import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import type { Connection, ServerSettings } from './connection.ts';
import { routeToOpenTransaction } from './transactions.ts';

// A statement with more is a bulk write or a long list, whose text is seldom seen twice.
const maxPreparedParameters = 40;

function openPool(url: string, name: string, sizes: { max: number; max_pipeline?: number }): postgres.Sql {
  return postgres(url, {
    ...sizes,
    // Seconds before reconnecting. The driver's own pauses grow to 20, long after the server is back.
    backoff: (attempts) => Math.min(0.1 * attempts, 1),
    connect_timeout: 10,
    onnotice: false,
    connection: { application_name: name, TimeZone: 'UTC' },
  });
}

export function connectToPostgres(
  { url, poolerUrl, poolSize }: ServerSettings,
  instance: string,
): Connection {
  const direct = openPool(url, instance, { max: poolSize });
  // A pooler's connections outlive this process, so under its name they would make it seem alive. PgBouncer takes a
  // connection back after a query's answer, and loses that of one which was sent behind it.
  const client = poolerUrl ? openPool(poolerUrl, 'inyeon', { max: poolSize, max_pipeline: 1 }) : direct;
  const routing = routeToOpenTransaction<postgres.Sql | postgres.TransactionSql>(
    client,
    (work) => client.begin(work) as ReturnType<typeof work>,
  );
  // An unnamed statement, as Drizzle would send it, costs a second round trip to describe it. A named one
  // stays on one connection, which a pooler does not give back.
  const unsafe = (text: string, values: unknown[] = []): Promise<unknown[]> =>
    routing.client().unsafe(text, values as postgres.ParameterOrJSON<never>[], {
      prepare: !poolerUrl && values.length > 0 && values.length <= maxPreparedParameters,
    });
  const routed = {
    options: client.options,
    unsafe,
    begin: (work: (tx: unknown) => Promise<unknown>): Promise<unknown> =>
      routing.transaction(() => work(routed)),
  };

  return {
    kind: 'postgres',
    db: drizzle(routed as postgres.Sql, { casing: 'snake_case' }),
    query: unsafe,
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
      await direct.listen(channel, onMessage, onListening);
    },
    async close() {
      await Promise.all([...new Set([client, direct])].map((pool) => pool.end({ timeout: 5 })));
    },
  };
}
