import { Router } from 'express';
import { LARGEST_CARD_LIST, saveSchema, shareTokenSchema, sharingSchema } from '#shared/protocol/hangar';
import type { Receipt, StockEntries, StoredItem } from '#shared/protocol/hangar';
import { LARGEST_MESSAGE } from '#shared/protocol/limits';
import { campaignMaps, cardStock, catalogue } from '../content';
import { bytesOfItem, findItem, findShared, itemsOf, saveItem, setShare, type KeptItem } from '../storage/hangar';
import { hashOf, randomId, shareToken } from '../tables/secrets';
import type { Backend } from './backend';
import { bodyOf, callerOf, whoSent } from './callers';
import { fixedJson } from './fixed-json';
import { HttpError, notFound, orFail } from './http-error';

/** Of the storage limit. Anyone may keep a hangar, so hangars must not be able to stop tables from being opened. */
const HANGARS_SHARE = 0.9;

const stock = (): StockEntries => ({
  profiles: [...catalogue.profiles],
  weapons: [...catalogue.weapons],
  aces: [...catalogue.aces],
  armies: [...catalogue.armies],
  terrain: [...catalogue.terrain],
  maps: [...catalogue.maps],
  scenarios: [...catalogue.scenarios],
  'ms-war': [...cardStock['ms-war']],
  'gundam-war': [...cardStock['gundam-war']],
  decks: [...cardStock.decks],
  campaignMaps: [...campaignMaps],
});

const forOwner = (key: string, { shareSalt, ...item }: KeptItem): StoredItem => ({
  ...item,
  token: shareSalt && shareToken(key, shareSalt),
});

/** A caller reaches only the items under their own key, and any one whose share token they hold. */
export const hangarApi = ({ db, limits, guards: { counting, json, working } }: Backend): Router =>
  Router()
    .get('/stock', fixedJson(stock))
    .get('/items', counting('lookUps'), working, async (request, response) => {
      const { key, player } = callerOf(request);
      response.json((await itemsOf(db, player)).map((item) => forOwner(key, item)));
    })
    .post('/items', json(LARGEST_CARD_LIST + LARGEST_MESSAGE), async (request, response) => {
      const { key, player } = callerOf(request);
      const save = bodyOf(request, saveSchema);
      const growth = save.file
        ? Buffer.byteLength(JSON.stringify(save.file)) - (await bytesOfItem(db, player, save.id))
        : 0;
      if (growth > 0) {
        orFail(413, await limits.whyNoRoom(HANGARS_SHARE));
        // Not a 429, which the page would try again for hours.
        orFail(413, await limits.spend('hangarGrowth', whoSent(request), growth / 1000));
      }
      const saved = orFail(413, await saveItem(db, player, save));
      response.json(('conflict' in saved ? { conflict: forOwner(key, saved.conflict) } : saved) satisfies Receipt);
    })
    .post('/sharing', json(LARGEST_MESSAGE), async (request, response) => {
      const [{ key, player }, { id, shared }] = [callerOf(request), bodyOf(request, sharingSchema)];
      const item = await findItem(db, player, id);
      if (!item) throw new HttpError(404, 'There is no such item in your hangar.');
      const salt = item.shareSalt ?? randomId();
      const token = shareToken(key, salt);
      await setShare(db, player, id, shared ? { salt, hash: hashOf(token) } : null);
      response.json({ token: shared ? token : null });
    })
    .post('/shared', json(LARGEST_MESSAGE), async (request, response) => {
      const file = await findShared(db, hashOf(bodyOf(request, shareTokenSchema).token));
      if (!file) throw new HttpError(404, 'This link opens nothing. It was cut short, or its owner stopped sharing.');
      response.json(file);
    })
    .use(notFound);
