import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { agreeCampaign } from '#shared/campaign/agree';
import { campaign } from '#shared/campaign/game';
import { startMatch } from '#shared/engine/match';
import { diceFaults } from '#shared/engine/record';
import { isRefusal } from '#shared/engine/refusal';
import { replayOf } from '#shared/engine/replay';
import { checkAnyMatch } from '#shared/formats/any-match';
import { writeArmyText } from '#shared/formats/army-text';
import { writeDeckText } from '#shared/formats/card-files/write-deck-text';
import { WARS } from '#shared/formats/campaign-terms';
import { importFiles } from '#shared/formats/hangar-file';
import { optionsSchema } from '#shared/formats/scenario';
import { usualTeamOf } from '#shared/protocol/campaign';
import { isCampaignMap, isScenario, saveSchema } from '#shared/protocol/hangar';
import { skirmish } from '#shared/skirmish/game';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { cardStock, catalogue } from '../../server/content';
import * as xml from '../support/battlescribe';
import { carddata, dek, flock, list } from '../support/card-files';
import { row, unit, warList } from '../support/gundam-war-files';
import { fuzz } from './cases';
import { anyOf } from './chance';
import { damaged, mutated, reworded } from './mutate';

const frozen = (name) => String(brotliDecompressSync(readFileSync(`test/saves/version-1/${name}.br`)));
const parsed = (...names) => names.map((name) => JSON.parse(frozen(`${name}.json`)));

const content = { ...catalogue, ...cardStock, cardLists: [list, warList] };
const [armies, decks] = [[...catalogue.armies.values()], [...cardStock.decks.values()]];
const someCards = (game) => ({ ...list, game, cards: [...cardStock[game].values()].filter((_, n) => n % 6 === 0) });

const rifle = xml.entry('Rifle', 20, xml.gun('Rifle', { Tags: 'Beam, Blast (2)' }), xml.limit('max', 1));
const heron = xml.unit(
  'Heron',
  xml.category('Mobile Suit'),
  xml.group('Arms', xml.limit('min', 1), xml.link('Rifle', xml.modifier('increment', 'pts', 5))),
  xml.entry('Shield', 10, xml.skill('Small Shield')),
  xml.rowLink('Hover'),
);
const battleScribe = [
  xml.system(heron, rifle, xml.skill('Hover')),
  xml.faction('Principality of Zeon', heron, rifle),
  xml.roster(240, [xml.pick('Zaku II', 2, 200, xml.figures('Zaku II'), xml.pick('Rifle', 2, 20, xml.gun('Rifle')))]),
];

const TEXTS = {
  'an army list': [frozen('army.txt'), ...armies.map((army) => writeArmyText(army, catalogue))],
  'a BattleScribe file': battleScribe,
  'a table of cards': [
    carddata,
    'Number,Name,Colour,Type,Cost,Stats,Terrain,Text\nU-1,"Gull, grey",Blue,Unit,1-2-0,3/1/3,Space,Raid\nC-1,Fog,Red,Command,1-X-1,,,Draw 2',
  ],
  'a deck list': [
    dek(flock),
    `Name;QTY;Card #\n${flock.map(([count, number, name]) => `${name};${count};${number}`).join('\n')}`,
    '3 青 U-1 カモメ\nエイダヴォス（CH-2）×2\n16 青基本G',
    ...decks.map((deck) => writeDeckText(deck, cardStock)),
  ],
};

const VALUES = {
  'an army': armies,
  'a hangar': parsed('hangar'),
  'a scenario': [...parsed('scenario'), catalogue.scenarios.get('supply-depot')],
  'a map': parsed('scenario').map(({ map }) => map),
  'a campaign map': parsed('campaign-map'),
  'a deck': [...parsed('ms-war-deck', 'gundam-war-deck'), ...decks],
  'a card list': [...parsed('ms-war-cards', 'gundam-war-cards'), someCards('ms-war'), someCards('gundam-war')],
  'the fans’ card list': [[unit('速攻 サイコミュ(2)'), row('茶', 'C-1', '濃霧', { text: '(常時)：海上起霧。' })]],
};

/** What can be played at all must also start. */
function start(file) {
  if (isScenario(file)) {
    const terms = agreeTerms(file, catalogue);
    if (!isRefusal(terms)) startMatch(skirmish, terms, 'fuzz');
  } else if (isCampaignMap(file)) {
    const teams = WARS[file.war].factions.map((faction) => [catalogue.armies.get(usualTeamOf(faction))]);
    const options = { limit: 1500, historical: false, carriesMorale: false, battle: optionsSchema.parse({}) };
    const terms = agreeCampaign({ name: file.name, map: file, options, teams }, catalogue);
    if (!isRefusal(terms)) startMatch(campaign, terms, 'fuzz');
  }
}

async function fuzzImports(name, count, make) {
  let read = 0;
  await fuzz(name, count, (random, noting) => {
    const bytes = Buffer.from(make(random, noting));
    const [{ kind, files, problems }] = importFiles([{ name: 'dropped', bytes }], content);
    if (kind !== 'hangar') expect(files.length + problems.length).toBeGreaterThan(0);
    for (const file of files) start(saveSchema.shape.file.parse(JSON.parse(JSON.stringify(file))));
    read += files.length;
  });
  expect(read).toBeGreaterThan(0);
}

it.each(Object.keys(TEXTS))('reads %s, however damaged, as something that a hangar takes, or says why not', (name) =>
  fuzzImports(name, 14, (random, noting) =>
    noting(anyOf(random, [reworded, reworded, damaged])(random, anyOf(random, TEXTS[name]))),
  ),
);

it('does so with a zipped BattleScribe file', () => {
  const zips = battleScribe.map((text) => zipSync({ 'a.cat': Buffer.from(text) }, { mtime: '2020-01-01' }));
  return fuzzImports('zip', 20, (random, _, sound = anyOf(random, zips)) =>
    random() < 0.1 ? sound : damaged(random, sound),
  );
});

it.each(Object.keys(VALUES))('does so with %s in JSON', (name) =>
  fuzzImports(name, 14, (random, noting) => {
    const { value, changes } = mutated(random, anyOf(random, VALUES[name]));
    noting(changes);
    return random() < 0.9 ? JSON.stringify(value) : damaged(random, JSON.stringify(value, null, 1));
  }),
);

it.each(['match', 'ms-war-match', 'gundam-war-match', 'campaign-match'])(
  'refuses a damaged %s.json, or can replay it and check its dice',
  async (name) => {
    const [[whole], verdicts] = [parsed(name), new Set()];
    await fuzz(name, 3, (random, noting) => {
      const { value, changes } = mutated(random, whole);
      noting(changes);
      const record = checkAnyMatch(JSON.parse(JSON.stringify(value)));
      verdicts.add(isRefusal(record));
      if (isRefusal(record)) return;
      expect(replayOf(record).moments).toHaveLength(record.steps.length);
      diceFaults(record);
    });
    expect(verdicts).toContain(true);
  },
);
