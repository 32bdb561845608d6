import type { FileObject } from 'replicate';
import { recode } from './codec.ts';
import type { Predictions } from './predictions.ts';

const longestDataUri = 1_000_000;

/** The pictures that go into one prediction. A small one travels in the request, and a larger one is uploaded first. */
export class InputFiles {
  private readonly uploads: Promise<FileObject>[] = [];

  constructor(
    private readonly predictions: Predictions,
    private readonly signal: AbortSignal,
  ) {}

  /** Returns the address to give the model. */
  async add(image: Buffer, format: 'png' | 'jpeg' = 'jpeg'): Promise<string> {
    const [bytes, type] = [await recode(image, format), `image/${format}`];
    const uri = `data:${type};base64,${bytes.toString('base64')}`;
    if (uri.length < longestDataUri) return uri;
    const upload = this.predictions.upload(
      new File([new Uint8Array(bytes)], `input.${format}`, { type }),
      this.signal,
    );
    this.uploads.push(upload);
    return (await upload).urls.get;
  }

  /** They are members' pictures. One that cannot be removed expires by itself. */
  async remove(): Promise<void> {
    await Promise.allSettled(
      this.uploads.map(async (upload) => this.predictions.removeFile((await upload).id)),
    );
  }
}
