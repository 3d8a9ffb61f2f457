import { type Browser, chromium, firefox } from 'playwright-core';
import { onPath } from './on-path.ts';

export const chromiumPath: string | undefined = ['chromium', 'chromium-browser', 'google-chrome']
  .map(onPath)
  .find(Boolean);

/** Starts the Chromium on the PATH, without its own calls home. */
export function launchChromium(): Promise<Browser> {
  if (!chromiumPath) throw new Error('Chromium is not on the PATH');
  return chromium.launch({
    executablePath: chromiumPath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}

export const firefoxPath: string | undefined = ['firefox-esr', 'firefox'].map(onPath).find(Boolean);

/**
 * Starts the Firefox on the PATH. This channel drives an ordinary build, through WebDriver BiDi. That cannot change
 * the colour scheme of a page, so it is chosen here.
 */
export function launchFirefox(colorScheme: 'light' | 'dark' = 'light'): Promise<Browser> {
  if (!firefoxPath) throw new Error('Firefox is not on the PATH');
  return firefox.launch({
    channel: 'moz-firefox',
    executablePath: firefoxPath,
    firefoxUserPrefs: { 'layout.css.prefers-color-scheme.content-override': colorScheme === 'dark' ? 0 : 1 },
  });
}
