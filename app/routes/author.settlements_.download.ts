import type { LoaderFunctionArgs } from '@remix-run/node';
import { sendWorkbook } from '#app/features/earnings/settlements/download.server.ts';

export function loader(args: LoaderFunctionArgs): Promise<Response> {
  return sendWorkbook(args, '/author/settlements', (filter) => args.context.api.settlements.workbook(filter));
}
