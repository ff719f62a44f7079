import type * as engine from '../../engine/replay';
import type { SkirmishTypes } from '../game';

export type Replay = engine.Replay<SkirmishTypes>;
