import { expect, test } from 'vitest';
import { parseConfig } from '#server/platform/config.ts';

// These only read settings. No address here is contacted.

const modelAt = (url: string, env = {}) =>
  parseConfig({ OPENAI_BASE_URL: url, OPENAI_MODEL: 'm', ...env }).model;

test.each([
  'https://models.example.com/v1',
  'http://203.0.113.7/v1',
  'http://[2001:db8::1]/v1',
  'https://localhost.example.com/v1',
])('a remote server is not free unless its prices say so: %s', (url) => {
  expect(modelAt(url)).toMatchObject({ price: { input: 2, output: 10 } });
  expect(modelAt(url, { OPENAI_INPUT_PRICE: '0' })).toMatchObject({ price: { input: 0, output: 10 } });
});

test.each(['127.0.0.1:11434', 'localhost', '[::1]', '192.168.0.9', 'ollama:11434', 'host.docker.internal'])(
  'a server of one’s own is free: %s',
  (host) => expect(modelAt(`http://${host}/v1`)).toMatchObject({ price: { input: 0, output: 0 } }),
);

test('the idle limit outlasts two missed pings', () => {
  expect(parseConfig({ ANTHROPIC_API_KEY: 'k' }).model).toMatchObject({ deadlines: { idleMs: 90_000 } });
});

test.each([
  ['https://bucket.s3.ap-northeast-2.amazonaws.com', undefined, 'ap-northeast-2'],
  ['https://s3.dualstack.us-gov-west-1.amazonaws.com/bucket', undefined, 'us-gov-west-1'],
  ['https://bucket.s3-eu-west-1.amazonaws.com', undefined, 'eu-west-1'],
  ['https://s3.cn-north-1.amazonaws.com.cn/bucket', undefined, 'cn-north-1'],
  ['https://s3.us-west-004.backblazeb2.com/bucket', undefined, 'us-west-004'],
  ['https://bucket.s3.amazonaws.com', undefined, 'us-east-1'],
  ['https://files.example.com/bucket', undefined, 'us-east-1'],
  ['https://bucket.s3.ap-northeast-2.amazonaws.com', 'auto', 'auto'],
])('%s with S3_REGION=%s is signed for %s', (S3_URL, S3_REGION, region) => {
  const keys = { S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'key', SECRET_KEY: 's'.repeat(32) };
  expect(parseConfig({ S3_URL, S3_REGION, ...keys }).files).toMatchObject({ region });
});
