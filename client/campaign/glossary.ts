export const TRACKS = {
  requisition: {
    name: 'Requisition',
    means: 'It pays for repairs, units and recruits at a Base. Only captures bring more.',
  },
  warEffort: {
    name: 'War Effort',
    means: 'Events and captures move it. At 0, each pilot must pass an Exhaustion roll every turn.',
  },
};
