import { inArray } from 'drizzle-orm';
import { castMembers } from '#db/schema/characters/cast.ts';
import { addCharacters } from './characters.ts';
import type { Member, Site } from './site.ts';

/** Private characters, each open to readers under the given public name. Returns their ids. */
export async function openCast(
  site: Site,
  author: Member,
  novelId: string,
  members: ({ alias: string } & Parameters<typeof addCharacters>[2][number])[],
) {
  const ids = await addCharacters(
    site,
    author,
    members.map(({ alias: _alias, ...character }) => character),
  );
  await site.db.insert(castMembers).values(
    members.map(({ alias }, position) => ({
      novelId,
      characterId: ids[position]!,
      position,
      isOpen: true,
      persona: {
        name: alias,
        description: '밤에만 여는 우체국의 직원',
        personality: '말수가 적다',
        speech: '낮은 반말',
      },
    })),
  );
  return ids;
}

/** Saves a draft's text, as the editor does. */
export async function rewrite({ api }: Member, id: string, text: string) {
  const { draft } = await api.studio.episodes.get({ id });
  await api.studio.episodes.save({ id, baseVersion: draft.version, title: '새 편지', text });
}

export async function writeDraft(author: Member, novelId: string, text: string) {
  const { id } = await author.api.studio.episodes.create({ novelId });
  await rewrite(author, id, text);
  return id;
}

/** The ids by which readers know these members of a cast. */
export async function personaIdsOf(site: Site, characterIds: string[]) {
  const rows = await site.db.select().from(castMembers).where(inArray(castMembers.characterId, characterIds));
  return rows.map(({ personaId }) => personaId);
}
