import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { MessagesSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import { episodePath } from '#app/features/novels/studio/paths.ts';
import { useStudioNovel } from '#app/features/novels/studio/use-studio-novel.ts';
import { CastPicker, type Player } from '#app/features/writing/episodes/cast-picker.tsx';
import {
  BeatField,
  DirectionField,
  EarlierFailure,
  MannerFields,
  type EpisodeOrder,
} from '#app/features/writing/episodes/episode-fields.tsx';
import {
  chosenCast,
  episodeWishOf,
  playersOf,
  retried,
} from '#app/features/writing/episodes/forms.server.ts';
import { PaidForm } from '#app/features/writing/episodes/paid-form.tsx';
import { act, field, load, optionalField, type Rejection } from '#app/lib/action.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { Notice } from '#app/ui/notice.tsx';
import type { Quote } from '#domain/money.ts';
import { aiLimits } from '#domain/novels/ai-writing.ts';
import { choiceOf } from '#domain/novels/styles.ts';

export const handle: RouteHandle = { i18n: ['aiEpisodes', 'styles', 'wallet'] };

interface PageData {
  players: Player[];
  quote: Quote;
  beats: string[];
  ownStyle: string;
  initial: Partial<EpisodeOrder>;
  /** The draft that the text is added to. */
  target: { id: string; title: string } | null;
}

export function loader({
  request,
  params: { novelId = '' },
  context: { api },
}: LoaderFunctionArgs): Promise<PageData> {
  const search = new URL(request.url).searchParams;
  return load(request, async () => {
    const initial = (await retried(api, request)) ?? {
      style: search.has('style') ? choiceOf(search.get('style')) : undefined,
      episodeId: optionalField(search, 'episode'),
    };
    const episode = initial.episodeId ? await api.studio.episodes.get({ id: initial.episodeId }) : null;
    const notes = await api.partner.notes({ novelId });
    return {
      initial,
      beats: notes.openBeats,
      ownStyle: notes.style.text,
      target: episode && { id: episode.id, title: episode.draft.title },
      players: await playersOf(api, novelId),
      quote: await api.aiEpisodes.quote(),
    };
  });
}

export function action({
  request,
  params: { novelId = '' },
  context,
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    const { episodeId } = await context.api.aiEpisodes.start({
      ...episodeWishOf(form),
      novelId,
      episodeId: optionalField(form, 'episodeId'),
      beat: field(form, 'beat'),
      characterIds: chosenCast(form),
    });
    return redirect(episodePath(novelId, episodeId), 303);
  });
}

export default function AiEpisode(): ReactElement {
  const { t } = useTranslation(['aiEpisodes', 'studio']);
  const { players, quote, initial, target, beats, ownStyle } = useLoaderData<typeof loader>();
  const novel = useStudioNovel();
  return (
    <Card as="section" title={t('form.title')} className="max-w-read">
      <PaidForm
        draft={`ai-episode:${target?.id ?? novel.id}`}
        quote={quote}
        submit={t('form.submit')}
        question={t('form.question')}
      >
        {(form) => (
          <>
            <EarlierFailure initial={initial} />
            <p className="text-text-2">{t('form.lead')}</p>
            {target && (
              <Notice tone="ai">
                <input type="hidden" name="episodeId" value={target.id} />
                {t('form.continues', { title: target.title || t('studio:untitled') })}
              </Notice>
            )}
            <BeatField beats={beats} initial={initial} form={form} />
            <DirectionField kind="form" initial={initial} form={form} />
            <CastPicker
              novelId={novel.id}
              players={players}
              chosen={initial.characterIds ?? players.slice(0, aiLimits.cast).map(({ id }) => id)}
              hint={t('form.castHint', { max: aiLimits.cast })}
              form={form}
            />
            <MannerFields initial={initial} form={form} ownStyle={ownStyle} />
          </>
        )}
      </PaidForm>
      <ButtonLink to="/author/from-chat" variant="quiet" icon={MessagesSquare} className="mt-2 w-full">
        {t('chat.title')}
      </ButtonLink>
    </Card>
  );
}
