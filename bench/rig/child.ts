import { fork } from 'node:child_process';
import { once } from 'node:events';

export interface Child {
  url: string;
  stop(): Promise<unknown>;
}

/** Runs a script beside this one in a process of its own. It is sent `input`, and answers with its address. */
export async function startChild(script: string, input: object = {}): Promise<Child> {
  const child = fork(new URL(script, import.meta.url), { env: { ...process.env, NODE_ENV: 'production' } });
  const ended = once(child, 'exit');
  child.send(input);
  const failed = ended.then(() => Promise.reject(new Error(`${script} ended before it was ready`)));
  const [url] = (await Promise.race([once(child, 'message'), failed])) as [string];
  return { url, stop: () => (child.kill('SIGKILL'), ended) };
}
