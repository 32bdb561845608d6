import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder } from 'selenium-webdriver';
import { startDaemon } from '#tests/cluster/support/daemon.ts';
import { freePort } from '#tests/support/postgres.ts';

/** WebKitGTK has no headless mode. */
async function startScreen() {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(screen.stdout, 'data');
  return { display: `:${String(number).trim()}`, stop: () => screen.kill() };
}

const engines = {
  WebKit: { program: 'WebKitWebDriver', capabilities: { browserName: 'MiniBrowser' } },
  Firefox: {
    program: 'geckodriver',
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { binary: '/usr/bin/firefox-esr' } },
  },
};

export const engineNames = Object.keys(engines) as (keyof typeof engines)[];

export async function openBrowser(name: keyof typeof engines) {
  const { program, capabilities } = engines[name];
  const [screen, port] = [await startScreen(), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  const stopDriver = await startDaemon(
    'env',
    [`DISPLAY=${screen.display}`, program, `--port=${port}`],
    async () => (await fetch(`${url}/status`)).ok,
    'SIGTERM',
  );
  const stopPrograms = () => stopDriver().then(screen.stop);
  try {
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    return { driver, stop: () => driver.quit().finally(stopPrograms) };
  } catch (error) {
    await stopPrograms();
    throw error;
  }
}
