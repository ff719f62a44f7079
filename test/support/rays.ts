import { loadRays } from '#shared/geometry/rays';

await loadRays();
