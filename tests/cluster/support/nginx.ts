import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { packagePath } from '#server/platform/paths.ts';
import { freePort } from '#tests/support/postgres.ts';
import { startDaemon } from './daemon.ts';

interface Options {
  headers?: Record<string, string>;
  json?: object;
  /** Another loopback address, to be another visitor. */
  from?: string;
}

/** nginx with the configuration that we ship, over HTTPS on loopback, in front of these two ports. */
export async function startNginx(folder: string, [first, second]: number[]) {
  const port = await freePort();
  const subject = ['-subj', '/CN=inyeon.example', '-addext', 'subjectAltName=IP:127.0.0.1'];
  const files = ['-keyout', 'key.pem', '-out', 'cert.pem'];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, ...files], {
    cwd: folder,
    stdio: 'ignore',
  });
  const site = readFileSync(packagePath('deploy/nginx.conf'), 'utf8')
    .replace(':3001', `:${first}`)
    .replace(':3002', `:${second}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('/var/log/nginx', folder)
    .replaceAll('/etc/ssl/inyeon', folder);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid ${folder}/nginx.pid; events {}
    http { access_log off; add_header X-Instance $upstream_addr always; ${scratch.join(' ')} ${site} }`,
  );

  const url = `https://127.0.0.1:${port}`;
  const ca = readFileSync(join(folder, 'cert.pem'));
  async function open(path: string, { headers, json, from }: Options = {}) {
    const options = { ca, localAddress: from, method: json ? 'POST' : 'GET' };
    const sent = request(url + path, {
      ...options,
      headers: { 'content-type': 'application/json', ...headers },
    });
    const [response] = await once(sent.end(json && JSON.stringify(json)), 'response');
    return response as IncomingMessage;
  }
  async function ask(path: string, options?: Options) {
    const response = await open(path, options);
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  const isListening = async () => Boolean(await ask('/livez'));
  const stop = await startDaemon(
    'nginx',
    ['-e', 'stderr', '-c', join(folder, 'nginx.conf')],
    isListening,
    'SIGTERM',
  );
  return { url, open, ask, stop, log: () => readFileSync(join(folder, 'inyeon.log'), 'utf8') };
}
