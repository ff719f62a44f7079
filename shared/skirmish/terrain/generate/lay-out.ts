import { centreOf } from '../../../geometry/measure';
import type { Catalogue } from '../../catalogue';
import { layApron, wallIn } from './compound';
import { dress } from './dressing';
import { districtOf, layRolled, scaleFor, type Furnished } from './furnish';
import { layKeptWater } from './kept-water';
import { layRiver } from './river';
import { layRoads, planNetwork } from './roads';
import { layScreens } from './screens';
import type { Section } from './sections';
import { Site, type Brief } from './site';
import { tracksAlong } from './tracks';
import { planTrails } from './trails';
import type { Whim } from './whim';

export interface Layout {
  site: Site;
  quarters: Furnished[];
  /** The most cover that a side has, as a multiple of the least. */
  bias: number;
}

type Kit = Catalogue['terrain'];

const SCREENING_TRIES = 8;

const middleOf = ({ table }: Brief) => ({ x: table.width / 2, z: table.depth / 2 });

/** Screens come first, and the roads find their way round them. */
function screenedSite(brief: Brief, sections: Section[], kit: Kit, whim: Whim): Site {
  const attempt = () => {
    const site = new Site(brief, kit, whim, brief.zones[0] ? centreOf(brief.zones[0]) : middleOf(brief));
    return { site, views: layScreens(site, sections) };
  };
  let best = attempt();
  for (let tries = 1; tries < SCREENING_TRIES && best.views > 0; tries++) {
    const next = attempt();
    if (next.views < best.views) best = next;
  }
  if (brief.table.theatre !== 'space') layRoads(best.site, tracksAlong(best.site.access.ways(), brief));
  return best.site;
}

function groundwork(brief: Brief, sections: Section[], kit: Kit, whim: Whim, isSparse: boolean) {
  if (brief.screened) return { site: screenedSite(brief, sections, kit, whim), hub: middleOf(brief) };
  if (brief.table.theatre === 'space')
    return { site: new Site(brief, kit, whim, middleOf(brief)), hub: middleOf(brief) };
  const { roads, river, hub } = planNetwork(brief, sections, whim, isSparse);
  const site = new Site(brief, kit, whim, hub);
  layRoads(site, roads);
  if (river && !brief.water?.length)
    layRiver(site, river, roads, whim.happens(sections.every(({ theme }) => theme === 'plains') ? 0.25 : 0.8));
  return { site, hub };
}

/** One try at a table, or nothing if a rolled piece found no room. Each setback makes for smaller pieces and fewer roads. */
export function layOut(brief: Brief, sections: Section[], kit: Kit, whim: Whim, setbacks: number): Layout | undefined {
  const { site, hub } = groundwork(brief, sections, kit, whim, setbacks > 2);
  layKeptWater(site, brief.water ?? []);
  site.access.settle();
  const trails = brief.table.theatre === 'space' ? planTrails(sections, whim) : [];
  const quarters = sections.map((section): Furnished => ({
    section,
    district: districtOf(site, section, hub, trails),
    scale: scaleFor(section) * 0.93 ** setbacks,
    pieces: { large: [], medium: [], small: [] },
  }));
  const bases = quarters.filter(({ section }) => section.theme === 'military' && setbacks < 2);
  bases.forEach(layApron);
  if (!layRolled(quarters)) return undefined;
  bases.forEach(wallIn);
  return { site, quarters, bias: dress(site, quarters) };
}
