import type { BrowserContext, Page } from '@playwright/test';

/**
 * Lets a test make the page too busy to draw. React schedules its transitions through a message channel, so
 * holding those messages leaves the router free to run ahead of the screen, as it does on a slow phone.
 */
export async function controlDrawing(page: Page) {
  await page.addInitScript(() => {
    const post = MessagePort.prototype.postMessage;
    let gate: Promise<unknown> | undefined;
    addEventListener('hold', () => (gate = new Promise((open) => addEventListener('release', open))));
    MessagePort.prototype.postMessage = function (message) {
      void Promise.resolve(gate).then(() => post.call(this, message));
    };
  });
  const send = (type: string) => page.evaluate((type) => dispatchEvent(new Event(type)), type);
  return { hold: () => send('hold'), release: () => send('release') };
}

/** Makes every request leave late and every transition draw late, so that a rare race is lost each time. */
export async function lag(context: BrowserContext, milliseconds: number) {
  await context.addInitScript((milliseconds) => {
    const [post, send, later] = [MessagePort.prototype.postMessage, fetch, setTimeout];
    MessagePort.prototype.postMessage = function (message) {
      later(() => post.call(this, message), milliseconds / 4);
    };
    window.fetch = async (input, init) => {
      // A closing page has no later.
      if (!init?.keepalive) await new Promise((resolve) => later(resolve, milliseconds));
      return send(input, init);
    };
  }, milliseconds);
}

/** Waits for the work that React has queued, and for the effects and draws that follow from it. */
export function caughtUp(page: Page) {
  return page.evaluate(async () => {
    const { port1, port2 } = new MessageChannel();
    for (let turn = 0; turn < 4; turn++)
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
  });
}
