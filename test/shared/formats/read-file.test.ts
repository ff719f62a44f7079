import { describe, expect, it } from 'vitest';
import { mapSchema, MOST_PIECES } from '#shared/formats/map';
import { checkFile, readJson } from '#shared/formats/read-file';
import { scenarioSchema } from '#shared/formats/scenario';
import { piece, scenario } from '../../support/scenario';

const NAME = 'シャア専用 ν José مرحبا 🤖 <b>';
const map = {
  format: 'sortie/map',
  version: 1,
  name: NAME,
  table: { width: 48, depth: 48 },
  terrain: [piece('block', 24, 28)],
};
const text = JSON.stringify(map, null, 2);

const utf16 = (string) => Buffer.from(string, 'utf16le');
const LIMIT = 1_000_000;

function read(content, schema = mapSchema) {
  const json = readJson(Buffer.from(content), LIMIT);
  return json.refused ? json : checkFile(json.value, schema, json.lineOf);
}

const readChanged = (changes) => read(JSON.stringify({ ...map, ...changes }));

describe('files as people save them', () => {
  it.each([
    ['UTF-8', text],
    ['UTF-8 with a byte order mark', `\uFEFF${text}`],
    ['UTF-16 LE', utf16(`\uFEFF${text}`)],
    ['UTF-16 BE', utf16(`\uFEFF${text}`).swap16()],
    ['UTF-16 LE with no mark', utf16(text)],
    ['UTF-16 BE with no mark', utf16(text).swap16()],
    ['CRLF line ends', text.replaceAll('\n', '\r\n')],
    ['comments', `// Ours\n${text.replace('"version"', '/* for now */ "version"')}`],
    ['trailing commas', text.replace(/\n}$/, ',\n}')],
  ])('reads %s', (_, content) => {
    expect(read(content)).toEqual(mapSchema.parse(map));
  });

  it('reads Windows-1252', () => {
    expect(read(Buffer.from(text.replace(NAME, 'José'), 'latin1')).name).toBe('José');
  });
});

describe('files that cannot be used', () => {
  it.each([
    ['nothing', '', 'The file is empty.'],
    ['only a byte order mark', '\uFEFF\r\n', 'The file is empty.'],
    ['a missing comma', text.replace('1,', '1').replaceAll('\n', '\r\n'), 'comma expected on line 4'],
    ['curly quotes', text.replace('"name"', '“name”'), 'on line 4. Use straight double quotes.'],
    ['half a file', text.slice(0, 40), 'not JSON'],
    ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff]), 'not JSON'],
    ['a list', '[1, 2]', 'it names no format'],
    ['null', 'null', 'it names no format'],
    ['endless nesting', '['.repeat(200_000), 'nested too deeply'],
  ])('refuses %s', (_, content, why) => {
    expect(read(content).refused).toContain(why);
  });

  it.each([
    [{ format: 'sortie/army' }, 'should have "format": "sortie/map", but it says "sortie/army"'],
    [{ version: 2 }, 'needs a newer Sortie'],
    [{ table: { width: 48 } }, 'table.depth: expected number, but it is missing'],
    [{ terrain: [piece('block', 5, 5), piece('block', -1, 5)] }, 'terrain[1].at[0]'],
    [{ terain: [] }, '"terain"'],
  ])('says what is wrong with %j, and where', (changes, why) => {
    expect(readChanged(changes).refused).toContain(why);
  });

  it('finds the fault in a map inside a scenario', () => {
    const file = scenario({ terrain: [piece('Block', 5, 5)] });

    expect(read(JSON.stringify(file), scenarioSchema).refused).toContain('map.terrain[0].piece: use lower-case');
  });
});

describe('limits', () => {
  it('reads a file of the largest size, and states the limit for one byte more', () => {
    const padded = (bytes) => text + ' '.repeat(bytes - Buffer.byteLength(text));

    expect(read(padded(LIMIT)).name).toBe(NAME);
    expect(read(padded(LIMIT + 1)).refused).toBe('The file is over the limit of 1 MB.');
  });

  it('reads the most pieces, and states the limit for one more', () => {
    const pieces = (length) => ({ terrain: Array.from({ length }, () => piece('block', 5, 5)) });

    expect(readChanged(pieces(MOST_PIECES)).terrain).toHaveLength(MOST_PIECES);
    expect(readChanged(pieces(MOST_PIECES + 1)).refused).toContain(`${MOST_PIECES}`);
  });

  it('shows a few of many faults', () => {
    const { refused } = readChanged({ terrain: Array.from({ length: 400 }, () => ({})) });

    expect(refused).toContain('and 797 more');
    expect(refused.length).toBeLessThan(400);
  });

  it('refuses a small file with a vast number of faults, without listing them', () => {
    const file = scenario({ terrain: Array.from({ length: 300_000 }, () => ({})) });

    expect(read(JSON.stringify(file), scenarioSchema).refused).toMatch(/map\.terrain: .*500 pieces\.$/);
  });
});
