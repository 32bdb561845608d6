import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { characterImages } from '#db/schema/characters/characters.ts';
import { storeImage } from '#server/features/base/images/store.ts';
import { siteFeature } from '#server/features/site/feature.ts';
import { ProviderFailure } from '#server/providers/failure.ts';
import { createCharacter, createPublicCharacter, picture } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { createSerial } from '#tests/support/novels.ts';
import { failureOf, type Member } from '#tests/support/site.ts';

const world = useChatSite();

async function staff() {
  const moderator = await world.site.signUp({ staffRole: 'moderator' });
  const waiting = async (...ids: string[]) =>
    (await moderator.api.moderation.pictures()).items.filter(({ id }) => ids.includes(id));
  return { moderator, waiting };
}

async function setPhoto({ api }: Member, colour: string) {
  await api.profiles.setPhoto({ from: 'file', photo: { content: await picture(colour) } });
}

/** Runs the upkeep, and returns how many pictures the model was shown. */
async function inspect(answer: () => object) {
  let shown = 0;
  world.background = ({ prompt }) => {
    if (prompt.picture) shown += 1;
    return answer();
  };
  await world.site.runSchedules();
  return shown;
}

test('an imported portrait is checked once, when it becomes public, and a drawn one never', async () => {
  const { waiting } = await staff();
  const owner = await world.site.signUp();
  const drawn = await createPublicCharacter(owner, { name: '도윤' });
  const id = await createCharacter(owner);
  await world.site.services.db
    .update(characterImages)
    .set({ origin: 'upload' })
    .where(eq(characterImages.characterId, id));
  expect(await inspect(() => ({}))).toBe(0);

  await owner.api.characters.setVisibility({ id, isPublic: true });
  expect(await waiting(id, drawn)).toMatchObject([{ id, kind: 'character', isFlagged: false }]);
  expect(await inspect(() => ({ unfit: false }))).toBe(1);
  expect(await inspect(() => ({}))).toBe(0);
  expect(await waiting(id, drawn)).toEqual([]);
});

test('a flagged picture is listed wherever it shows, and taking it down hides all of those', async () => {
  const { moderator, waiting } = await staff();
  const { hash, width, height } = await storeImage(world.site.services, await picture('red'));
  const { author, novelId } = await createSerial(world.site, [{}], { coverHash: hash });
  const other = await createSerial(world.site, [
    { document: [{ type: 'image', hash, width, height, children: [{ text: '' }] }] },
  ]);
  await setPhoto(author, 'red');
  const places = [novelId, author.id, other.episodeIds[0]!];
  expect(await inspect(() => ({ unfit: true }))).toBe(1);
  expect((await waiting(...places)).map(({ kind, isFlagged }) => [kind, isFlagged]).sort()).toEqual([
    ['episode', true],
    ['novel', true],
    ['profile', true],
  ]);
  const audience = async (member: Member) =>
    siteFeature.imageScopes!.inspection!(await member.context(), hash);
  expect([await audience(moderator), await audience(author)]).toEqual(['viewer', 'nobody']);

  await moderator.api.moderation.judgePicture({ hash, isFit: false });
  expect(await waiting(...places)).toEqual([]);
  const { content } = await moderator.api.moderation.review({ kind: 'novel', id: novelId });
  expect(content!.hiddenReason).toContain('이미지');
  const notices = (await author.api.notifications.list()).items;
  expect(JSON.stringify(notices)).toContain('프로필 사진');
  await setPhoto(author, 'red');
  expect(await waiting(...places)).toMatchObject([{ kind: 'profile', isFlagged: true }]);
});

test('a picture that the model refuses to look at is flagged', async () => {
  const { waiting } = await staff();
  const member = await world.site.signUp();
  await setPhoto(member, 'black');
  await inspect(() => Promise.reject(new ProviderFailure('refused', 'no')));
  expect(await waiting(member.id)).toMatchObject([{ isFlagged: true }]);
});

test('without a model that sees, a picture waits for a moderator other than its owner', async () => {
  world.site.services.model.seesPictures = false;
  const [{ moderator: owner }, { moderator, waiting }] = [await staff(), await staff()];
  await setPhoto(owner, 'green');
  expect(await inspect(() => ({}))).toBe(0);
  const [{ hash }] = await waiting(owner.id);
  expect((await failureOf(owner.api.moderation.judgePicture({ hash, isFit: true }))).code).toBe(
    'moderation.ownPicture',
  );
  await moderator.api.moderation.judgePicture({ hash, isFit: true });
  expect(await waiting(owner.id)).toEqual([]);
});
