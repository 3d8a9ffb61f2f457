import { type Browser, chromium } from 'playwright-core';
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
