import type { ActionFunctionArgs, TypedResponse } from '@remix-run/node';
import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { settingsOf } from '#app/features/novels/studio/forms.server.ts';
import { fieldsOfNovel } from '#app/features/novels/studio/novel-fields.ts';
import { NovelForm } from '#app/features/novels/studio/novel-form.tsx';
import { novelPath, studioPath } from '#app/features/novels/studio/paths.ts';
import { SerialSettings } from '#app/features/novels/studio/serial-settings.tsx';
import { useStudioNovel } from '#app/features/novels/studio/use-studio-novel.ts';
import { act, field, numberField, type Rejection } from '#app/lib/action.server.ts';
import { freshen } from '#app/lib/drafts/drafts.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { passRules } from '#domain/novels/limits.ts';
import type { SerialStatus } from '#domain/novels/vocabulary.ts';

export function action({
  request,
  params: { novelId: id = '' },
  context,
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { api, t } = context;
  const { novels } = api.studio;
  return act(request, async (form) => {
    const intent = field(form, 'intent');
    if (intent === 'deleteNovel') {
      await novels.delete({ id });
      return redirectWithFlash(studioPath, t('studio:dialogs.deleteNovel.done'));
    }
    if (intent === 'serial')
      await novels.setSerial({
        id,
        isActive: form.has('isActive'),
        status: field(form, 'status') as SerialStatus,
        passWaitHours:
          passRules.waitHours.find((hours) => hours === numberField(form, 'passWaitHours')) ?? null,
        passExcluded: form.has('passExcluded') ? numberField(form, 'passExcluded') : undefined,
      });
    else {
      freshen(context, form, fieldsOfNovel(await novels.get({ id })));
      await novels.update({ ...(await settingsOf(form)), id });
    }
    return redirectWithFlash(`${novelPath(id)}/settings`, t('studio:saved'));
  });
}

export default function Settings(): ReactElement {
  const { t } = useTranslation('studio');
  const novel = useStudioNovel();
  const rejection = useActionResult<typeof action>();
  const form = useForm({ intent: 'settings', stored: fieldsOfNovel(novel) });
  return (
    <>
      <NovelForm
        form={form}
        cover={novel.cover}
        coverAction={
          novel.isMine && (
            <ButtonLink
              to={`${novelPath(novel.id)}/cover`}
              variant="ai"
              icon={Sparkles}
              className="mt-4 w-full"
            >
              {t('tabs.cover')}
            </ButtonLink>
          )
        }
      >
        <Button type="submit" variant="red" size="lg" pending={form.pending}>
          {t('form.save')}
        </Button>
      </NovelForm>
      <SerialSettings novel={novel} failure={form.failure ? undefined : rejection?.failure} />
    </>
  );
}
