import type { BrowserContext, Page } from '@playwright/test';
import { startNovel } from '#tests/novels/studio/support.ts';
import type { Site } from '#tests/support/site.ts';
import { signInAs } from './fixtures.ts';

/** Signs in a new author with one draft. */
export async function startWriting(site: Site, context: BrowserContext, text = '') {
  const novel = await startNovel(site);
  await signInAs(context, site, novel.author);
  const id = await novel.write('첫 편지', text);
  return {
    ...novel,
    id,
    path: `/author/novels/${novel.novelId}/episodes/${id}`,
    saved: () => novel.textOf(id),
  };
}

export const bodyOf = (page: Page) => page.locator('[data-slate-editor]');
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** A Korean input method. Each syllable is the forms that it goes through, such as ㅎ, 하, 한. */
export async function inputMethod(page: Page) {
  const session = await page.context().newCDPSession(page);
  async function compose(forms: string) {
    for (const text of forms) {
      await session.send('Input.dispatchKeyEvent', {
        type: 'rawKeyDown',
        key: 'Process',
        windowsVirtualKeyCode: 229,
      });
      await session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    }
  }
  const commit = (text: string) => session.send('Input.insertText', { text });
  async function type(...syllables: string[]) {
    for (const forms of syllables) {
      await compose(forms);
      await commit(forms.at(-1)!);
    }
  }
  return { compose, commit, type };
}

/** Pastes through the real clipboard. */
export async function pasteHtml(page: Page, html: string) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((markup) => {
    const fill = (event: ClipboardEvent) => {
      event.stopPropagation();
      event.preventDefault();
      event.clipboardData?.setData('text/html', markup);
      event.clipboardData?.setData('text/plain', 'plain');
    };
    document.addEventListener('copy', fill, { once: true, capture: true });
    document.execCommand('copy');
  }, html);
  await page.keyboard.press('ControlOrMeta+v');
}
