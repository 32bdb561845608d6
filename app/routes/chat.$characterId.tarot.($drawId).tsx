import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { RoomDialog } from '#app/features/chat/dialogs/room-dialog.tsx';
import { speakerOf, useRoom } from '#app/features/chat/room.ts';
import { ReadingStep, RevealStep, type Draw } from '#app/features/chat/tarot/draw-steps.tsx';
import { QuestionStep } from '#app/features/chat/tarot/question-step.tsx';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import type { Spread } from '#domain/chat/spreads.ts';

export { DialogError as ErrorBoundary } from '#app/features/chat/dialogs/room-dialog.tsx';

export const handle: RouteHandle = { i18n: ['tarot', 'deck', 'portraits'] };

export function loader({
  request,
  context,
  params: { drawId },
}: LoaderFunctionArgs): Promise<{ draw: Draw | null }> {
  return load(request, async () => ({ draw: drawId ? await context.api.tarot.get({ id: drawId }) : null }));
}

export function action({
  request,
  context: { api },
  params: { characterId = '', groupId, drawId },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    const { id } = drawId
      ? await api.tarot.read({ id: drawId, ...paymentOf(form) })
      : await api.tarot.draw({
          groupId,
          characterId: characterId || field(form, 'characterId'),
          question: field(form, 'question'),
          spread: field(form, 'spread') as Spread,
        });
    return redirect(
      `/chat/${groupId ? 'group/' : ''}${encodeURIComponent(groupId ?? characterId)}/tarot/${id}`,
      303,
    );
  });
}

export default function Tarot(): ReactElement {
  const { t } = useTranslation('tarot');
  const { draw } = useLoaderData<typeof loader>();
  const room = useRoom();
  const name = room.isGroup ? speakerOf(room, { speakerId: draw?.readerId ?? null })?.name : room.name;
  return (
    <RoomDialog title={name ? t('title', { name }) : t('titleInGroup')} description={draw?.question}>
      {!draw && <QuestionStep />}
      {draw &&
        (draw.reading ? (
          <ReadingStep draw={draw} reading={draw.reading} />
        ) : (
          <RevealStep key={draw.id} draw={draw} />
        ))}
    </RoomDialog>
  );
}
