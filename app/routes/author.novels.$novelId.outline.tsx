import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import { ChevronLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { episodePath, novelPath } from '#app/features/novels/studio/paths.ts';
import { useStudioNovel } from '#app/features/novels/studio/use-studio-novel.ts';
import { NoteCard } from '#app/features/writing/notes/note-card.tsx';
import { act, field, load, numberField, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { freshen } from '#app/lib/drafts/drafts.server.ts';
import { redirectWithFlash, redirectWithUndo } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { noteKinds } from '#domain/writing/partner.ts';

export const handle: RouteHandle = { i18n: ['partner', 'wallet'] };

export function loader({
  request,
  params: { novelId = '' },
  context: { api },
}: LoaderFunctionArgs): Promise<Pick<Outputs['partner'], 'notes' | 'quotes'>> {
  return load(request, async () => ({
    notes: await api.partner.notes({ novelId }),
    quotes: await api.partner.quotes({ novelId }),
  }));
}

export function action({
  request,
  params: { novelId = '' },
  context,
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { api, t } = context;
  const path = `${novelPath(novelId)}/outline${new URL(request.url).search}`;
  return act(request, async (form) => {
    const [intent, id] = [field(form, 'intent'), field(form, 'id')];
    const kind = noteKinds.find((one) => intent === `save-${one}`);
    if (kind) {
      freshen(context, form, { [kind]: (await api.partner.notes({ novelId }))[kind].text });
      await api.partner.save({ novelId, [kind]: field(form, kind) });
      return redirectWithFlash(path, t('partner:saved'));
    }
    if (intent === 'decide') {
      const accept = form.has('accept');
      const decided = await api.partner.decide({ id, accept, replaces: field(form, 'replaces') });
      return redirectWithUndo(path, t(accept ? 'partner:accepted' : 'partner:dismissed'), decided);
    }
    const order = { ...paymentOf(form), novelId };
    if (intent === 'dismiss') await api.generations.dismiss({ id });
    else if (intent === 'ask-style') await api.partner.learnStyle(order);
    else
      await api.partner.planOutline({
        ...order,
        episodes: numberField(form, 'episodes'),
        instruction: field(form, 'instruction'),
      });
    return redirect(path, 303);
  });
}

export default function OutlineAndStyle(): ReactElement {
  const { t } = useTranslation('partner');
  const { notes, quotes } = useLoaderData<typeof loader>();
  const novel = useStudioNovel();
  const episodeId = useSearchParams()[0].get('episode');
  return (
    <>
      {episodeId && (
        <ButtonLink
          to={episodePath(novel.id, encodeURIComponent(episodeId))}
          variant="quiet"
          icon={ChevronLeft}
          className="-mt-3 mb-2 -ml-4"
        >
          {t('back')}
        </ButtonLink>
      )}
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        {noteKinds.map((kind) => (
          <NoteCard key={kind} kind={kind} note={notes[kind]} quote={quotes[kind]} />
        ))}
      </div>
    </>
  );
}
