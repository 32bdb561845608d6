import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { failureOf } from '#app/lib/action.server.ts';
import { streamDownload } from '#app/lib/download.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';

export function loader(): Response {
  return redirect('/settings/data');
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  try {
    return streamDownload(args, await args.context.api.privacy.export());
  } catch (error) {
    return redirectWithFlash('/settings/data', failureOf(error).message, 'error');
  }
}
