import type { Refusal } from '#shared/engine/refusal';
import { convert, type Converted } from './convert';
import { sourceOf, type SentFile } from './sources';

export default (files: SentFile[]): Promise<Converted | Refusal> => convert(files.map(sourceOf));
