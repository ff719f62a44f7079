import { prepare } from './checkout.js';

prepare();
