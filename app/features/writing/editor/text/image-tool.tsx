import { ImagePlus, LoaderCircle } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useSlateStatic } from 'slate-react';
import { upload } from '#app/lib/call.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { toast } from '#app/ui/toast.ts';
import { asUpload } from '#domain/bodies.ts';
import { novelLimits } from '#domain/novels/limits.ts';
import { currentBlock, placeImage } from './commands.ts';
import { afterComposition } from './composition.ts';
import { Tool } from './tool.tsx';

const mostAtOnce = 10;

export function ImageTool({ novelId }: { novelId: string }): ReactElement {
  const { t } = useTranslation('editor');
  const editor = useSlateStatic();
  const picker = useRef<HTMLInputElement>(null);
  const [uploading, setUploading] = useState(false);

  async function insert(file: File): Promise<void> {
    if (file.size > novelLimits.imageBytes)
      return toast.error(t('image.tooLarge', { max: novelLimits.imageBytes / 2 ** 20 }));
    // It follows the text, since the author may go on typing.
    const place = editor.rangeRef(editor.selection ?? editor.range(editor.end([])));
    setUploading(true);
    const { data, failure } = await upload(
      'studio.novels.uploadImage',
      asUpload({ novelId, file: { content: file } }),
    );
    await afterComposition(editor);
    setUploading(false);
    const at = place.unref() ?? editor.range(editor.end([]));
    if (data) placeImage(editor, data, at);
    else toast.error(failure?.message ?? t('image.failed'));
  }

  async function receive(files: File[]): Promise<void> {
    if (files.length === 0) toast.info(t('image.leftOut'));
    if (files.length > mostAtOnce) return toast.error(t('image.tooMany', { max: mostAtOnce }));
    // Each would otherwise replace the one before.
    if (files.length > 1 && currentBlock(editor)?.type === 'image') editor.insertBreak();
    for (const file of files) await insert(file);
  }

  useEffect(() => {
    editor.onPictures = (files) => void receive(files);
    return () => void delete editor.onPictures;
  });

  return (
    <>
      <Tool
        icon={uploading ? LoaderCircle : ImagePlus}
        label={t(uploading ? 'image.uploading' : 'image.insert')}
        disabled={uploading}
        className={uploading ? '*:animate-spin' : undefined}
        onClick={() => (editor.selection ? picker.current?.click() : toast.error(t('alerts.choosePosition')))}
      />
      <input
        ref={picker}
        type="file"
        hidden
        accept="image/png,image/jpeg,image/webp,image/gif"
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = '';
          if (file) void insert(file);
        }}
      />
    </>
  );
}
