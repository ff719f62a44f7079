import { strToU8 } from 'fflate';
import { importFiles } from '#shared/formats/hangar-file';
import { catalogue } from '../../server/content';

const LACKEY_HEADER =
  'Name\tSet\tImageFile\tCardType\tCorpsSymbol\tPrice\tClashPoints\tMSType\tDock Pilot\tLimited\tUnique\tPreemptive Strike';

const BIRDS = 'Auk Bittern Curlew Dunlin Eider Fulmar Gannet Hobby Ibis Jackdaw Knot Linnet Merlin Noddy Osprey Petrel';

/** Invented cards, with the quirks of a LackeyCCG list. The birds are MS-101 to MS-116. */
export const carddata = [
  LACKEY_HEADER,
  'Heron-1\tset1\tMS_001_Heron\tMobile Suits\tAA\t2\t3\tSea, Mobile Armor\t\tY\tY\t',
  'Heron-2\tset1\tMS_002_heron\tMobile Suits\tBB\t3\t4\t\t\t\t\tY',
  'Heron (Flying Mode)\tset1\tMS_003_Heron_flying\tMobile Suits\tAA\t3\t3',
  'Zaku II\tset1\tMS_004_Zaku_II\tMobile Suits\tBB\t2\t2',
  'Great Crane\tset1\tMS_050_Great_Crane\tMobile Suits\tAA\t5\t5\t\t\t\t\t',
  'Ada Voss\tset1\tPL_001__ada_vos\tPilot\tAA\t1\t\tSeer\t\t\t\tY',
  'Doctor Pell\tset1\tPL_002_pell\tPilot\tAA\t1\t\t\tY\t\t\t',
  "Café Raid\tset2\tEV_001_cafe's_raid\tEvent\tBB\t0\t\t\t\t\t\t",
  'Dock 7\tset2\tBF_001_Dock_7\tBattlefield\tBB\t2\t\t\t\t\t\t',
  'K-20\tset2\tBF_002_k-20\tBattlefield\tBB\t2\t\t\t\t\t\t',
  'First Mission 1\tset1\tfirst_missions_01\tMissions\tAA\t\t\t\t\t\t\t',
  ...BIRDS.split(' ').map((bird, place) => `${bird}\tset3\tMS_${101 + place}_${bird}\tMobile Suits\tAA\t1\t1`),
].join('\n');

/** Fifty cards, as [count, number, name]. */
export const flock = [
  ...BIRDS.split(' ').map((bird, place) => [3, `MS-${101 + place}`, bird]),
  [2, 'BF-001', 'Dock 7'],
];

export const dek = (cards, { game = 'GundamMSWarCCG', more = '' } = {}) =>
  [
    `<deck version="0.8">\n<meta><game>${game}</game></meta>\n<superzone name="Supply Base">`,
    ...cards.flatMap(([count, number, name]) =>
      Array(count).fill(`<card><name id="${number.replace('-', '_')}_x">${name}</name><set>set1</set></card>`),
    ),
    `</superzone>${more}</deck>`,
  ].join('\n');

export const dropped = (files, cardLists = [], stock = {}) =>
  importFiles(
    files.map((file) => ({ name: 'My_file.txt', bytes: typeof file === 'string' ? strToU8(file) : file })),
    { ...catalogue, 'ms-war': new Map(), 'gundam-war': new Map(), decks: new Map(), ...stock, cardLists },
  );

export const [list] = dropped([carddata])[0].files;

/** As it is read by a player who keeps that list in the hangar. */
export const read = (file) => dropped([file], [list])[0];

export const countsOf = ({ files }) =>
  Object.fromEntries(files[0]?.lines.map(({ card, count }) => [card, count]) ?? []);
