import type { WeaponLook } from '#shared/formats/weapon';
import type { Landmark, Machine, Motif, Setting } from './art';

/** Guesses from a name, by the first entry with a word that starts one of its own. */
function guesser<Guess extends string>(words: Partial<Record<Guess, string>>): (name: string) => Guess | undefined {
  const patterns = Object.entries<string | undefined>(words).map(
    ([guess, starts]) => [guess as Guess, new RegExp(`\\b(${starts?.replaceAll(' ', '|')})`, 'i')] as const,
  );
  return (name) => patterns.find(([, pattern]) => pattern.test(name))?.[0];
}

export const settingNamed = guesser<Setting>({
  moon: 'moon luna crater asteroid',
  space: 'space orbit colony satellite star void solar comet nebula debris lagrange',
  sea: 'sea lake drown ocean harbo port\\b island coast reef tid(e|al) bay\\b naval strait shoal marine water',
  sand: 'sand desert dune oasis canyon salt mesa dust',
  city: 'city town street capital refinery urban metro',
  forest: 'forest jungle wood village villa marsh',
  peaks: 'mountain ridge peak pass\\b arctic pole\\b antarctic pole\\b siberia snow ice\\b glacier frozen',
});

export const landmarkNamed = guesser<Landmark>({
  ruins: 'ruin glass drown scrap wreck grave disputed old\\b debris dead broken',
  works: 'factory slipway plant min(e|ing) yard foundry works refinery dock harbo depot',
  array: 'relay radar array port\\b spaceport air station lab research satellite',
  fortress: 'fort base headquarters citadel bastion bunker wall line\\b',
  village: 'village camp town school',
  palace: 'kingdom palace villa capital residence academy',
});

export const motifNamed = guesser<Motif>({
  supply: 'suppl transport parts convoy foundation cargo production',
  repair: 'repair maint rebuil salvage upgrade modif recover',
  guard: 'defen block shield guard armo decoy camouflage peace',
  blast: 'destr explo bomb detonat cannon fire',
  withdraw: 'escape retreat withdraw return',
  jam: 'jam sabot thie betray trap',
  signal: 'message order signal reply operation transfer system',
  search: 'search recon scout spy intel tactic',
  honour: 'triumph victor hero rally encourag train',
  strike: 'attack combat duel strike assault battle',
});

export const bodyNamed = guesser<Machine['body']>({
  aircraft: 'fighter bomber jet\\b flying plane\\b bird flyer shuttle transport capsule',
  vehicle: 'tank\\b truck trailer buggy',
  warship: 'cruiser carrier frigate',
});

export const weaponNamed = guesser<WeaponLook>({
  saber: 'sab(er|re) beam.(sword|blade)',
  sword: 'sword blade kni(fe|ves) cutter cutlass dagger',
  axe: 'axe hawk scythe hatchet hammer pick maul wrench',
  lance: 'lance spear trident glaive pike harpoon',
  claw: 'claw fang talon pincer shears',
  gatling: 'gatling vulcan rotary',
  bazooka: 'bazooka launcher torpedo',
  'rocket-pod': 'rocket missile',
  cannon: 'cannon mortar howitzer',
  'long-rifle': 'snip long rail',
  shotgun: 'shotgun scatter',
  'beam-pistol': 'pistol',
  'beam-rifle': 'beam',
  'machine-gun': 'machine carbine',
  rifle: 'rifle gun',
});
