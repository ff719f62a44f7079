import { snap } from '../../geometry/measure';
import { inches } from '../figures';

/** A measure and the limit that it breaks. A limit such as 8.724 needs more decimals, or the two would look equal. */
export function toldApart(measured: number, limit: number): [measured: string, limit: string] {
  const alike = inches(measured) === inches(limit);
  return alike ? [String(snap(measured)), String(snap(limit))] : [inches(measured), inches(limit)];
}
