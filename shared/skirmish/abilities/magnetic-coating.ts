import { mod } from '../hooks/rule';

export const magneticCoating = mod({
  id: 'magnetic-coating',
  name: 'Magnetic Coating',
  summary: 'Turning costs it nothing.',
  turnsFree: () => true,
});
