import type { LoaderFunctionArgs } from '@remix-run/node';
import { sendWorkbook } from '#app/features/earnings/settlements/download.server.ts';

export function loader(args: LoaderFunctionArgs): Promise<Response> {
  return sendWorkbook(args, '/admin/settlements', (filter) =>
    args.context.api.settlements.admin.workbook(filter),
  );
}
