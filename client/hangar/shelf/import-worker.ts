import { expose } from 'comlink';
import { importFiles } from '#shared/formats/hangar-file';

expose(importFiles);
