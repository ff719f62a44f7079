import assert from 'node:assert/strict';
import { assetPath } from '#shared/protocol/assets';
import { loadRays } from '#shared/geometry/rays';
import { boxScene, glbOf, picture } from '../server/assets/files';
import { greedy, play, Player } from '../support/player';

/** Chunks name each other by a name that ends in a hash, with or without the folder. */
const ASSET_NAME = /(?:assets|\.)\/([\w.-]+-[\w-]{8}\.(?:js|css|jpg|woff2))\b/g;

async function fetched(url, options) {
  const response = await fetch(url, options);
  assert.ok(response.ok, `${url} gave ${response.status}`);
  return response;
}

const assetsNamedIn = async (url) =>
  [...(await (await fetched(url)).text()).matchAll(ASSET_NAME)].map(([, name]) => name);

async function loadPages({ url }) {
  await fetched(`${url}/icon.svg`);
  const names = new Set(await assetsNamedIn(url));
  assert.ok(names.size > 0, 'The page names no script.');
  for (const name of names) for (const next of await assetsNamedIn(`${url}/assets/${name}`)) names.add(next);
  return `served the page and the ${names.size} files that it leads to`;
}

async function playTheComputer(server) {
  await loadRays();
  const player = new Player(server);
  const tab = await player.join(await player.open(['me', 'computer']));
  await play([tab], greedy);
  await tab.leave();
  return `played the computer to the end, in ${tab.promptId} decisions`;
}

const post = (server, path, headers, body) =>
  fetched(`${server.url}/api${path}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${new Player(server).key}`, ...headers },
    body,
  });

async function uploadModel(server) {
  const box = boxScene();
  box.primitive.setMaterial(box.textured(await picture().png().toBuffer()));
  const form = new FormData();
  form.append('files', new Blob([await glbOf(box)]), 'box.glb');
  const { hash, triangles } = await (await post(server, '/assets', {}, form)).json();
  assert.equal(triangles.kept, 12);
  await fetched(server.url + assetPath(hash));
  return 'converted an uploaded model, and served it';
}

async function checkBalance(server) {
  const request = JSON.stringify({ scenario: 'supply-depot', games: 2, level: 'normal' });
  const news = await (await post(server, '/balance', { 'content-type': 'application/json' }, request)).text();
  const { played, cutOff } = JSON.parse(news.trim().split('\n').at(-1));
  assert.deepEqual({ played, cutOff }, { played: 2, cutOff: 0 });
  return 'ran a balance check of 2 games';
}

/** Between them these start every kind of worker thread. Each says what it did. */
export const USES = [loadPages, playTheComputer, uploadModel, checkBalance];
