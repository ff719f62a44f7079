import { describe, expect, it } from 'vitest';
import { cardsSchema } from '#shared/formats/cards';
import { givingPower, readingOf } from '#shared/gundam-war/standing';
import { dropped } from '../../../support/card-files';
import { imported, row, unit, warList } from '../../../support/gundam-war-files';

const cardsIn = ({ files }) => files[0].cards;
const cardFrom = (one) => cardsIn(imported(one))[0];

describe('the JSON list', () => {
  it('gives a valid list, with types from the numbers and colours from the Chinese', () => {
    expect(cardsSchema.parse(warList)).toEqual(warList);
    expect(warList.cards.map(({ colour, type }) => `${colour} ${type}`).join()).toBe(
      'blue unit,green unit,green unit,red unit,blue character,blue character,brown command,white operation,white operation,blue g,black other',
    );
    expect(warList.cards[0]).toEqual({
      ...{ number: 'Blue U-1', name: 'カモメ', model: 'HG-01', type: 'unit', colour: 'blue', manual: false },
      ...{ cost: { designated: 1, total: 2, resource: 0 }, stats: [3, 1, 3], terrain: ['space', 'earth'] },
      ...{ traits: [], keywords: [], abilities: [], image: '藍U-1.jpg', release: '見本' },
    });
  });

  it('gwar.card-identity: merges only rows with the same name, colour and number', () => {
    const first = row('藍', 'C-1', '濃霧');
    const others = [{ pkg: '再録', name: '濃 霧' }, { color: '綠' }, { 'card-id': 'C-2' }, { name: '薄霧' }];
    const reading = imported(first, ...others.map((change) => ({ ...first, ...change })));

    expect(cardsIn(reading).map(({ number }) => number)).toEqual(['Blue C-1', 'Green C-1', 'Blue C-2', 'Blue C-1~2']);
    expect(reading.warnings).toContainEqual(expect.stringMatching(/reprints.*1 row/));
  });

  it.each([
    ['＊ / 1 / 4', ['*', 1, 4], undefined],
    ['X / 1 / 4', ['*', 1, 4], 'Stats: X / 1 / 4'],
    ['1/6 / 0/1 / 2/6', [1, 0, 2], 'Stats: 1/6 / 0/1 / 2/6'],
  ])('reads the stats %s', (printed, stats, text) => {
    const card = cardFrom(unit('', printed));

    expect([card.stats, card.text, card.manual]).toEqual([stats, text, text !== undefined]);
  });

  it('reads an X cost and a Command’s timing from the text', () => {
    expect(cardFrom(row('紅', 'C-4', '潮', { cost: '2 - 3 - X', text: '（敵軍攻擊步驟）：漲潮。' }))).toMatchObject({
      cost: { designated: 2, total: 3, resource: 'X' },
      timing: { turn: 'enemy', phase: 'attack' },
      manual: true,
    });
  });

  it('reads keywords with their figures, costs and brackets, in both modes', () => {
    const text = '【水】　預防（４）　《2》範圍兵器(1)　變形<hr>飛行形態 ：＊ / 2 / 2 <br>速攻';

    expect(cardFrom(unit(text))).toMatchObject({
      keywords: [
        { keyword: 'water', protected: true },
        { keyword: 'prevent', x: 4 },
        { keyword: 'area-weapon', x: 1, cost: { resource: 2 } },
        { keyword: 'transform' },
      ],
      alternate: { name: '飛行形態', stats: ['*', 2, 2], keywords: [{ keyword: 'swift-strike' }] },
      manual: false,
    });
  });

  it('says which stats of a Transformed Mode the list lacks', () => {
    expect(cardFrom(unit('變形<hr>飛行形態   ：２ /  /   <br>速攻'))).toMatchObject({
      alternate: { stats: [2, '*', '*'] },
      text: 'In Transformed Mode, as 飛行形態:\nStats: 2 / ? / ? (Shooting and Defence not in the card list)',
      manual: true,
    });
  });

  it.each([
    ['(常時)：海鷗得到「強襲」。', []],
    ['(常時)：海鷗得到以下效果。<br>強襲', []],
    ['海鷗得到　強襲', []],
    ['When it dives, Raid', []],
    ['補給(X)', []],
    ['小隊＞〔港〕　強襲', ['team']],
    ['潛水　強襲', ['raid']],
  ])('leaves what is unsafe in %s to the player', (text, keywords) => {
    const card = cardFrom(unit(text));

    expect([card.keywords.map(({ keyword }) => keyword), card.manual]).toEqual([keywords, true]);
  });

  it('reduces HTML to text', () => {
    const html = '<b>Fog</b> &amp; rain.<script>alert(1)</script><br><img src=x onerror=y>&lt;i&gt; stays.';

    expect(cardFrom(unit(html)).text).toBe('Fog & rain.\n<i> stays.');
  });

  it.each([
    ['港の民', '', true, 'blue'],
    ['港の民', '(自動A)：產生1點藍國力。', true, 'blue'],
    ['青基本G', '海風。', true, 'blue'],
    ['灯台', '(自動A)：產生1點藍國力。<br>(常時)：亮燈。', undefined, 'blue'],
    ['密輸', '(自動A)：產生1點紅國力。', undefined, 'red'],
  ] as const)('has the G %s give Nation Power: %s', (name, text, basic, colour) => {
    const card = cardFrom(row('藍', 'G-1', name, { cost: '', text }));

    expect([card.basic, readingOf(card).abilities]).toEqual([basic, [givingPower(colour)]]);
  });

  it('keeps and reports other kinds and missing fields, and loses only a faulty row', () => {
    const reading = imported(row('黑', 'A-1', '旗'), { 'card-id': 'U-5', name: '影' }, { name: '無' }, 7);

    expect(cardsIn(reading)).toMatchObject([
      { type: 'other', kind: 'ACE', manual: true },
      { number: 'Purple U-5', manual: true },
    ]);
    expect(reading.problems).toEqual([
      expect.stringMatching(/^Row 3.*no card number/),
      expect.stringMatching(/^Row 4/),
    ]);
    expect(reading.warnings.join('\n')).toMatch(/not enforced.*Black A-1[^]*colour.*U-5[^]*cost[^]*stats[^]*terrain/);
  });
});

describe('a CSV list', () => {
  const english = (cost, stats) =>
    `Colour,Number,Name,Cost,Stats,Terrain,Traits,Keywords\nBlue,u7,Gull,${cost},${stats},Space,"Sea Bird, Old","Raid, Prevent (3)"`;
  const japanese =
    '色,番号,カード名,指定国力,合計国力,資源コスト,格闘,射撃,防御,地形,特徴,テキスト\nＢｌｕｅ,Ｕ－７,Gull,1E+00,３,2.0,－,１,４,宇,Sea Bird、Old,強襲　プリベント（３）';

  it.each([english('1-3-2', '*/1/4'), english('1/3/2', '* 1 4'), english('(1)(3)(2)', '[*][1][4]'), japanese])(
    'is read however its figures are written: %#',
    (file) => {
      expect(cardsIn(dropped([file])[0])).toEqual([
        {
          ...{ number: 'Blue U-7', name: 'Gull', type: 'unit', colour: 'blue', manual: false, abilities: [] },
          ...{ cost: { designated: 1, total: 3, resource: 2 }, stats: ['*', 1, 4], terrain: ['space'] },
          ...{ traits: ['Sea Bird', 'Old'], keywords: [{ keyword: 'raid' }, { keyword: 'prevent', x: 3 }] },
        },
      ]);
    },
  );

  it.each(['2001/3/2', '1-Mar-02', '03/01/02'])('refuses a row whose cost has become the date %s', (date) => {
    expect(dropped([english(date, '1/1/1')])[0].problems).toEqual([expect.stringMatching(/^Line 2.*made a date/)]);
  });
});
