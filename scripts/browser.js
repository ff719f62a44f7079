// Finds Chrome or Chromium for the browser tests and the screenshots, and installs one where it can.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, scriptOf, succeeds } from './checkout.js';

/** The shell has no window, tabs or toolbar to start for every visitor, so it is taken before any whole browser. */
const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

function usualPlaces() {
  const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programFiles32 } = process.env;
  const windows = [PROGRAMFILES, programFiles32, LOCALAPPDATA].flatMap((folder) => folder ?? []);
  return [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/opt/google/chrome/chrome',
    '/snap/bin/chromium',
    ...windows.map((folder) => join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')),
    ...windows.map((folder) => join(folder, 'Microsoft', 'Edge', 'Application', 'msedge.exe')),
  ];
}

async function installed() {
  const { chromium } = await import('playwright-core');
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = [...SHELLS, ...NAMES].flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...usualPlaces(), chromium.executablePath()].find((path) => existsSync(path));
}

function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  return (
    succeeds('apt-get', ['update', '-qq']) && succeeds('apt-get', ['install', '-y', '-qq', 'chromium-headless-shell'])
  );
}

const installFromPlaywright = () =>
  succeeds(process.execPath, [scriptOf('playwright-core', 'cli.js'), 'install', '--no-shell', 'chromium']);

export async function findBrowser() {
  const chosen = process.env.SORTIE_BROWSER;
  if (chosen) return existsSync(chosen) ? chosen : fail(`SORTIE_BROWSER names ${chosen}, which does not exist.`);

  let found = await installed();
  for (const install of [installFromDebian, installFromPlaywright]) {
    if (found) break;
    console.error('No Chrome or Chromium was found. Trying to install one.');
    if (install()) found = await installed();
  }
  return (
    found ??
    fail(
      'The browser tests need Chrome or Chromium. Install one (on Debian: sudo apt install chromium), or set SORTIE_BROWSER to its path.',
    )
  );
}
