import type { RequestHandler } from 'express';
import type { StockMiniatures } from '#shared/protocol/miniatures';
import { catalogue } from '../content';

const miniatures: StockMiniatures = [...catalogue.profiles.values()].map(({ id, miniature }) => ({ id, miniature }));

/** All at once, so that asking tells nobody which cards a player holds. */
export const miniaturesApi: RequestHandler = (_, response) => void response.json(miniatures);
