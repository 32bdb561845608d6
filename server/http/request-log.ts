import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Request, RequestHandler } from 'express';
import type { Services } from '#server/platform/context.ts';
import { withLogFields } from '#server/platform/log.ts';
import type { Metrics } from '#server/platform/metrics.ts';

export function isEventStream(res: ServerResponse): boolean {
  return String(res.getHeader('Content-Type')).startsWith('text/event-stream');
}

function kindOf(path: string, res: ServerResponse): string {
  if (isEventStream(res)) return 'stream';
  if (path.startsWith('/api/')) return 'api';
  if (path.startsWith('/files/')) return 'file';
  return path.startsWith('/assets/') ? 'asset' : 'page';
}

/** A declared proxy's own id is kept, so that its log and ours can be joined. */
function idOf(req: Request): string {
  const given = req.get('X-Request-Id') ?? '';
  const trusts = req.app.get('trust proxy fn') as (address: string | undefined, hop: number) => boolean;
  return /^[\w-]{8,64}$/.test(given) && trusts(req.socket.remoteAddress, 0) ? given : randomUUID();
}

/** One line for each request, and its id on every line logged on its behalf. The query can hold a token or typed text, and is left out. */
export function requestLog({ log }: Services, metrics: Metrics | undefined): RequestHandler {
  return (req, res, next) => {
    const { method, path } = req;
    const [requestId, began] = [idOf(req), performance.now()];
    res.setHeader('X-Request-Id', requestId);
    res.once('close', () => {
      const ms = Math.round(performance.now() - began);
      // nginx's code for a client that left before the answer.
      const [kind, status] = [kindOf(path, res), res.headersSent ? res.statusCode : 499];
      metrics?.countRequest({ kind, method, status }, ms / 1000);
      const level = (kind === 'asset' || kind === 'file') && status < 500 ? 'debug' : 'info';
      withLogFields({ requestId }, () =>
        log[level]({ method, path: path.slice(0, 200), status, ms }, 'request'),
      );
    });
    withLogFields({ requestId }, next);
  };
}
