import { launch, type ElementHandle, type LaunchOptions } from 'puppeteer-core';
import type { Engine } from './engine.js';

export async function openFirefox(options: LaunchOptions = {}): Promise<Engine> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
    defaultViewport: null,
    timeout: 0,
    ...options,
  });
  const [page] = await browser.pages();
  page.setDefaultTimeout(0);

  return {
    goto: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    run: (script) => page.evaluate(script) as Promise<never>,
    click: async (script) => ((await page.evaluateHandle(script)) as ElementHandle).click(),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
