import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readTraits } from '#server/providers/image/sketch/traits.ts';
import { createImageProvider } from '#server/providers/image/index.ts';
import type { Look } from '#server/providers/image/types.ts';
import { failureOf } from './support.ts';

const provider = await createImageProvider({ provider: 'demo' });
const signal = new AbortController().signal;
const blank: Look = {
  seed: 'a',
  gender: 'female',
  age: 28,
  hair: '',
  eyes: '',
  skin: '',
  clothes: '',
  features: '',
};

async function draw(looks: Look[], shape: 'portrait' | 'landscape' = 'portrait') {
  return (await provider.draw({ kind: 'generate', shape, looks, references: [], prompt: '봄', signal }))
    .image;
}

async function pixels(image: Buffer, left: number, top: number, width: number, height = width) {
  return (await sharp(image).extract({ left, top, width, height }).removeAlpha().raw().toBuffer()).toString(
    'hex',
  );
}

test.each([
  ['long silver hair', 'sharp blue eyes', 'tanned', 'a navy suit', 'glasses, freckles, no beard'],
  ['허리까지 오는 은발', '날카로운 푸른 눈', '구릿빛', '남색 정장', '안경, 주근깨, 수염 없음'],
  ['銀髪のロング', '切れ長の青い目', '小麦色', '紺のスーツ', 'ﾒｶﾞﾈ、そばかす、ひげなし'],
  ['银色长发', '细长的蓝眼睛', '小麦色', '藏青色西装', '眼镜，雀斑，没有胡子'],
  ['銀色長髮', '細長的藍眼睛', '古銅色', '深藍色西裝', '眼鏡，雀斑，沒有鬍子'],
])('reads “%s”', (hair, eyes, skin, clothes, features) => {
  expect(readTraits({ ...blank, hair, eyes, skin, clothes, features })).toEqual({
    hairColour: 'silver',
    cut: 'long',
    eyeColour: 'blue',
    eyeShape: 'sharp',
    skin: 'tan',
    clothesColour: 'navy',
    outfit: 'jacket',
    glasses: 'plain',
    freckles: true,
    earrings: false,
    beard: false,
  });
});

test.each([
  ['검은색 단발', 'black', 'bob'],
  ['붉은색 웨이브', 'red', 'wavy'],
  ['layered long black hair, tied with a red ribbon', 'black', 'tied'],
  ['粉红色短发', 'pink', 'short'],
])('“%s” is %s and %s', (hair, hairColour, cut) => {
  expect(readTraits({ ...blank, hair })).toMatchObject({ hairColour, cut });
});

test('a look always gives the same portrait, and another seed a different one', async () => {
  const image = await draw([blank]);
  expect(await sharp(image).metadata()).toMatchObject({ format: 'png', width: 1024, height: 1120 });
  expect(image.equals(await draw([blank]))).toBe(true);
  expect(image.equals(await draw([{ ...blank, seed: 'b' }]))).toBe(false);
});

test('the described colours reach the picture', async () => {
  const image = await draw([{ ...blank, hair: 'pink bob', clothes: 'green dress' }]);
  expect(await pixels(image, 480, 260, 1)).toBe('e287a5');
  expect(await pixels(image, 512, 1080, 1)).toBe('2f6c60');
});

test('a scene holds up to three people', async () => {
  const cast = ['a', 'b', 'c', 'd'].map((seed) => ({ ...blank, seed }));
  const scenes = await Promise.all([0, 1, 2, 3, 4].map((count) => draw(cast.slice(0, count), 'landscape')));
  expect(new Set(scenes.map((scene) => scene.toString('base64'))).size).toBe(4);
  expect(await sharp(scenes[3]).metadata()).toMatchObject({ width: 1344, height: 768 });
});

test('an edit follows the prompt and keeps the face', async () => {
  const image = await draw([blank]);
  const edit = async (prompt: string) => (await provider.draw({ kind: 'edit', image, prompt, signal })).image;
  const versions = [image, await edit('눈 오는 날'), await edit('starry night')];
  expect(new Set(await Promise.all(versions.map((version) => pixels(version, 0, 0, 40)))).size).toBe(3);
  expect(new Set(await Promise.all(versions.map((version) => pixels(version, 400, 400, 300)))).size).toBe(1);
});

test('a fill changes the masked pixels alone', async () => {
  const image = await draw([blank]);
  const shape = '<svg width="1024" height="1120"><rect y="900" width="1024" height="220" fill="#fff"/></svg>';
  const mask = await sharp(Buffer.from(shape)).png().toBuffer();
  const filled = (await provider.draw({ kind: 'fill', image, mask, prompt: '분홍', signal })).image;
  expect((await pixels(filled, 0, 0, 1024, 900)) === (await pixels(image, 0, 0, 1024, 900))).toBe(true);
  expect(await pixels(filled, 0, 900, 1)).not.toBe(await pixels(image, 0, 900, 1));
});

test('fails cleanly on a file that is no picture, and when aborted', async () => {
  const request = { kind: 'edit' as const, image: Buffer.from('text'), prompt: '', signal };
  expect((await failureOf(provider.draw(request))).kind).toBe('invalid');
  expect((await failureOf(provider.draw({ ...request, signal: AbortSignal.abort() }))).kind).toBe('aborted');
});
