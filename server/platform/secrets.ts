import { createHash, randomBytes } from 'node:crypto';

export function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

/** 256 random bits, safe in a URL or a cookie. Store only its `sha256`. */
export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}
