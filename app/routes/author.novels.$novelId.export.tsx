import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { novelPath } from '#app/features/novels/studio/paths.ts';
import { useStudioNovel } from '#app/features/novels/studio/use-studio-novel.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { Segmented } from '#app/ui/segmented.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { exportFormats } from '#domain/novels/vocabulary.ts';

export default function Export(): ReactElement {
  const { t } = useTranslation('studio');
  const novel = useStudioNovel();
  const last = Math.max(1, novel.episodeCount + novel.waitingCount);
  return (
    <Card as="section" title={t('export.heading')}>
      <form action={`${novelPath(novel.id)}/download`} className="grid max-w-lg gap-5">
        <p className="text-text-2">{t('export.lead')}</p>
        <Segmented
          name="format"
          label={t('export.format')}
          defaultValue="epub"
          options={exportFormats.map((value) => ({ value, label: value.toUpperCase() }))}
        />
        <Segmented
          name="scope"
          label={t('export.scope')}
          defaultValue="all"
          options={(['all', 'published'] as const).map((value) => ({ value, label: t(`export.${value}`) }))}
        />
        <div className="grid grid-cols-2 gap-3">
          <TextField type="number" name="from" min={1} max={last} label={t('export.from')} defaultValue={1} />
          <TextField type="number" name="to" min={1} max={last} label={t('export.to')} defaultValue={last} />
        </div>
        <Button type="submit" variant="red" icon={Download} className="justify-self-start">
          {t('export.download')}
        </Button>
      </form>
    </Card>
  );
}
