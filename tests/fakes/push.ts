import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

const service = 'https://fcm.googleapis.com';
const bytes = (text = '') => Buffer.from(text, 'base64url');

/** RFC 8292: a token for this service, signed by the key that the browser subscribed with. */
function isSignedBy(authorization: string, publicKey: string) {
  const [, head, claims, signature, named] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
  const [x, y] = [1, 33].map((at) => bytes(publicKey).toString('base64url', at, at + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  return (
    named === publicKey &&
    verify(
      'sha256',
      Buffer.from(`${head}.${claims}`),
      { key, dsaEncoding: 'ieee-p1363' },
      bytes(signature),
    ) &&
    JSON.parse(bytes(claims).toString()).aud === service
  );
}

/** RFC 8291, as a browser does it. */
function decrypt(body: Buffer, curve: ReturnType<typeof createECDH>, auth: Buffer) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), sender]);
  const secret = Buffer.from(hkdfSync('sha256', curve.computeSecret(sender), auth, info, 32));
  const derive = (name: string, size: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, size));
  const decipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  decipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** A push service, and the browsers that subscribe to it. A device answers with its `statuses` first. */
export async function startFakePush() {
  const devices = new Map<string, ReturnType<typeof newDevice>>();
  function newDevice(publicKey: string) {
    const [curve, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/fcm/send/${devices.size}`];
    const keys = { p256dh: curve.generateKeys('base64url'), auth: auth.toString('base64url') };
    const received: { title: string; body: string; url: string; tag: string }[] = [];
    return {
      publicKey,
      curve,
      auth,
      path,
      received,
      statuses: [] as number[],
      subscription: { endpoint: service + path, ...keys },
    };
  }

  const server = createServer(async (req, res) => {
    const [device, body] = [devices.get(req.url!), await buffer(req)];
    const { authorization = '', ttl, 'content-encoding': encoding } = req.headers;
    if (!device) return res.writeHead(404).end();
    if (!isSignedBy(authorization, device.publicKey)) return res.writeHead(403).end();
    if (!ttl || encoding !== 'aes128gcm' || body.length > 4096) return res.writeHead(400).end();
    const status = device.statuses.shift() ?? 201;
    if (status === 201) device.received.push(decrypt(body, device.curve, device.auth));
    res.writeHead(status).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    settings: { PUSH_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}` },
    subscribe(publicKey: string) {
      const device = newDevice(publicKey);
      devices.set(device.path, device);
      return device;
    },
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
