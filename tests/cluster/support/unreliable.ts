import { request as forward, type ServerResponse } from 'node:http';
import { listen } from '#tests/fakes/server.ts';

/** `cut` lets a request take effect, and then loses the second half of its answer. */
export type Trouble = 'fail' | 'hang' | 'cut';

/** Stands between the site and one of our loopback servers, and misbehaves on demand. */
export async function unreliable(origin: string) {
  const hanging = new Set<ServerResponse>();
  const state = { trouble: undefined as Trouble | undefined, harmed: 0 };
  const proxy = await listen(async (request, response) => {
    const { trouble } = state;
    if (trouble) state.harmed++;
    if (trouble === 'fail') return void response.writeHead(500).end();
    if (trouble === 'hang') return void hanging.add(response);
    const onward = forward(
      origin + request.url,
      { method: request.method, headers: request.headers },
      (answer) => {
        response.writeHead(answer.statusCode!, answer.headers);
        answer.on('error', () => response.destroy());
        answer.on('data', (chunk) => {
          if (state.trouble === 'cut')
            response.write(chunk.subarray(0, chunk.length >> 1), () => response.destroy());
          else response.write(chunk);
        });
        answer.on('end', () => (state.trouble === 'cut' ? response.destroy() : response.end()));
      },
    );
    request.pipe(onward.on('error', () => response.destroy()));
    response.on('error', () => {}).on('close', () => onward.destroy());
  });
  return {
    ...proxy,
    /** How many requests have met trouble. */
    harmed: () => state.harmed,
    misbehave: (trouble: Trouble) => void (state.trouble = trouble),
    recover() {
      state.trouble = undefined;
      for (const response of hanging) response.destroy();
      hanging.clear();
    },
  };
}
