import { useNavigate } from '@remix-run/react';
import { Sparkles } from 'lucide-react';
import type { FormEvent, ReactElement } from 'react';
import { useSlateStatic } from 'slate-react';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { useForm } from '#app/ui/use-form.ts';
import type { Failure } from '#domain/failure.ts';
import { episodeLimits } from '#domain/novels/document.ts';
import { truncate } from '#domain/text.ts';
import { Gallery, type GalleryData, type Picture } from '../../illustrations/gallery.tsx';
import { currentBlock, placeImage } from '../text/commands.ts';

/** The novel's AI pictures. One goes in at the cursor, or takes the selected picture's place. */
export function IllustrationsDialog({
  gallery,
  failure,
}: {
  gallery: GalleryData;
  failure?: Failure;
}): ReactElement {
  const { t } = useTranslation(['illustrations', 'editor']);
  const form = useForm({ once: true });
  const editor = useSlateStatic();
  const navigate = useNavigate();
  const block = currentBlock(editor);
  const action = block ? (block.type === 'image' ? 'replace' : 'insert') : 'append';

  function place(event: FormEvent, { hash, width, height, names }: Picture): void {
    event.preventDefault();
    const image = {
      hash,
      width,
      height,
      alt: truncate(names.join(', '), episodeLimits.alt),
      aiGenerated: true,
    };
    placeImage(editor, image, editor.selection ?? editor.range(editor.end([])));
    navigate('..', { replace: true, preventScrollReset: true });
  }

  return (
    <Dialog title={t('editor:ai.illustrations')} size="lg" closeTo="..">
      <div className="grid grid-cols-1 gap-5">
        <FormError failure={failure} />
        <Gallery gallery={gallery} className="grid-cols-1 sm:grid-cols-2">
          {(picture) => (
            <Form form={form} onSubmit={(event) => place(event, picture)} className="grid">
              <Button type="submit" name="id" value={picture.id}>
                {t(`history.${action}`)}
              </Button>
            </Form>
          )}
        </Gallery>
        {gallery.unfinished?.status !== 'running' && (
          <ButtonLink to="../illustrate" variant="ai" icon={Sparkles}>
            {t(gallery.unfinished ? 'history.retry' : 'history.draw')}
          </ButtonLink>
        )}
      </div>
    </Dialog>
  );
}
