import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

const secret = 'solapi-secret';

/** Checks the signature as Solapi does. A number that ends in 0000 is listed as failed, inside a 200. */
export async function startFakeSolapi() {
  const sent: { country: string; to: string; from: string; text: string }[] = [];
  const server = createServer(async (req, res) => {
    const [, date, salt, signature] =
      /^HMAC-SHA256 apiKey=key, date=(\S+), salt=(\w+), signature=(\w+)$/.exec(
        req.headers.authorization ?? '',
      ) ?? [];
    if (signature !== createHmac('sha256', secret).update(`${date}${salt}`).digest('hex'))
      return res.writeHead(403).end('{"errorCode":"SignatureDoesNotMatch"}');
    if (req.url === '/cash/v1/balance') return res.end('{"balance":1000,"point":0}');
    if (req.url !== '/messages/v4/send-many/detail') return res.writeHead(404).end();
    const [message] = ((await json(req)) as { messages: typeof sent }).messages;
    const fails = message!.to.endsWith('0000');
    if (!fails) sent.push(message!);
    res.end(JSON.stringify({ failedMessageList: fails ? [{ statusCode: '1010' }] : [] }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    settings: {
      SOLAPI_API_KEY: 'key',
      SOLAPI_API_SECRET: secret,
      SOLAPI_SENDER: '0212345678',
      SOLAPI_BASE_URL: url,
    },
    sent,
    lastCode: () => /\d{6}/.exec(sent.at(-1)!.text)![0],
    close: () => server.close().closeAllConnections(),
  };
}
