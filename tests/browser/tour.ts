import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Locale } from '#domain/locale.ts';
import { createCharacter } from '#tests/support/characters.ts';
import { say } from '#tests/support/chat.ts';
import { createSerial, publishEpisodes } from '#tests/support/novels.ts';
import { createProject } from '#tests/support/projects.ts';
import { buy, checkout } from '#tests/support/shop.ts';
import type { Site } from '#tests/support/site.ts';

/** An author and admin who has done a little of everything, and the addresses of what they made. */
export async function furnish(site: Site, locale: Locale) {
  const member = await site.signUp({ isAuthor: true, staffRole: 'admin', planTier: 'author', locale });
  const { api } = member;
  const [paid, open] = [await buy(member), await checkout(member)];
  const characterIds = [
    await createCharacter(member, { name: 'Mina' }),
    await createCharacter(member, { name: 'Theo', gender: 'male' }),
  ];
  const characterId = characterIds[0]!;
  await say(member, characterId, 'Hello!');
  const draw = await api.tarot.draw({ characterId, question: '?', spread: 'three' });
  const group = await api.groups.create({ characterIds });
  const serial = await createSerial(site);
  const project = await createProject(site, member, [], { title: 'Laundry', description: 'At four.' });
  await api.cast.add({ novelId: project.novelId, characterIds });
  const [episodeId] = await publishEpisodes(site, project.novelId, [{ title: 'One', text: 'It rained.' }]);
  const novel = `/novels/${serial.novelId}`;
  const studio = `/author/novels/${project.novelId}`;
  return {
    member,
    paths: {
      character: `/characters/${characterId}`,
      characterEditor: `/character/write/${characterId}/sharing`,
      chat: `/chat/${characterId}`,
      tarot: `/chat/${characterId}/tarot/${draw.id}`,
      group: `/chat/group/${group.id}`,
      novel,
      reader: `${novel}/episodes/${serial.episodeIds[0]}`,
      locked: `${novel}/episodes/${serial.episodeIds[1]}`,
      project: `/ai-novel/${project.novelId}`,
      studio,
      editor: `${studio}/episodes/${episodeId}`,
      receipt: `/payment-history/${paid.id}`,
      checkout: `/checkout/${open.id}`,
    },
  };
}

const root = new URL('../../app/locales/en/', import.meta.url);

function keysOf(value: unknown, path: string[] = []): string[] {
  if (typeof value !== 'object' || value === null) return [path.join('.').replace(/_(one|other)$/, '')];
  return Object.entries(value).flatMap(([key, child]) => keysOf(child, [...path, key]));
}

// A key that is one plain word cannot be told from a text.
const keys = new Set(
  readdirSync(root)
    .flatMap((file) => keysOf(JSON.parse(readFileSync(new URL(file, root), 'utf8'))))
    .filter((key) => /[.A-Z]/.test(key)),
);

/** The title, and every text and label, shown or not. */
function textsOn(page: Page) {
  return page.evaluate(() => {
    const texts = [document.title];
    for (const element of document.querySelectorAll('body :not(script, style)')) {
      for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
      for (const name of ['aria-label', 'placeholder', 'title', 'alt'])
        texts.push(element.getAttribute(name) ?? '');
    }
    return [...new Set(texts.map((text) => text.trim()))];
  });
}

/** Raw keys, unfilled placeholders and sideways scrolling. */
export async function flawsOn(page: Page) {
  const raw = (await textsOn(page)).filter(
    (text) =>
      /\{\{(?!char|user)|\bundefined\b|\bNaN\b|\[object /.test(text) ||
      text.match(/[\w.-]+/g)?.some((word) => keys.has(word)),
  );
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return excess > 0 ? [...raw, `${excess} px too wide`] : raw;
}
