import { describe, expect, it } from 'vitest';
import { msWarCardSchema } from '#shared/formats/ms-war-card';
import { faceInWords } from '../../../client/cards/faces/face';
import { fit, readsLeftwards, wrap } from '../../../client/cards/faces/layout/lines';
import { corpsColour, faceOf } from '../../../client/cards/faces/ms-war/face-of';

const card = (fields) =>
  msWarCardSchema.parse({ number: 'T-1', name: 'Tester', type: 'ms', corps: 'Blue', cost: 2, clash: 3, ...fields });
const measure = ({ text }) => [...new Intl.Segmenter().segment(text)].length;
const plain = (text) => [{ text, strong: false }];
const linesOf = (text, width) => wrap(plain(text), width, measure).map((line) => line[0].text.trim());

describe('a card’s lettering', () => {
  it('breaks between words, and inside one only if it is too long for a line', () => {
    expect(linesOf('draw two cards', 8)).toEqual(['draw two', 'cards']);
    expect(linesOf('abcdefg', 3)).toEqual(['abc', 'def', 'g']);
  });

  it('breaks Japanese anywhere but before a stop, and never splits an emoji', () => {
    expect(linesOf('二枚引く。手札', 4)).toEqual(['二枚引', 'く。手札']);
    expect(linesOf('👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧', 2)).toEqual(['👨‍👩‍👧👨‍👩‍👧', '👨‍👩‍👧']);
  });

  it('keeps a line of Arabic in one piece, and sets it from the right', () => {
    expect(wrap(plain('عاصفة الصحراء'), 20, measure)).toEqual([plain('عاصفة الصحراء')]);
    expect(['2 عاصفة', 'Storm عاصفة'].map(readsLeftwards)).toEqual([true, false]);
  });

  it('shrinks a long text until all of it fits', () => {
    const [text, room] = ['word '.repeat(120), { width: 400, height: 100, largest: 26, leading: 1.2, gap: 0 }];
    const { size, paragraphs } = fit([plain(text)], room, measure);
    const lines = paragraphs.flat(2).map((run) => run.text);

    expect(lines.join('')).toBe(text);
    expect(lines.length * size * 1.2).toBeLessThanOrEqual(100);
    expect(Math.max(...lines.map((line) => line.trim().length)) * size).toBeLessThanOrEqual(400);
  });
});

describe('an M.S. War card’s face', () => {
  it('says all that is printed to a screen reader', () => {
    const abilities = [{ when: 'played', effects: [{ do: 'draw', player: 'you', count: 1 }] }];
    const printed = { ...card({ name: '<b>Eel</b>', keywords: ['sea'], model: 'E-1', abilities }), custom: true };

    expect(faceInWords(faceOf(printed))).toBe(
      '<b>Eel</b>. Blue M.S. Cost 2. Clash 3. Sea. When played: Draw 1 card. E-1. T-1. Automatic. Custom.',
    );
    expect(faceOf(card({ manual: true })).marks).toEqual([{ label: 'Manual', loud: true }]);
  });

  it('has a frame for each type', () => {
    const frames = ['ms', 'pilot', 'event', 'battlefield'].map((type) => faceOf(card({ type })).frame);

    expect(new Set(frames).size).toBe(4);
  });

  it('gives any corps a steady colour', () => {
    expect(corpsColour('constructor')).toMatch(/^#[0-9a-f]{6}$/);
    expect(corpsColour('Red Moon')).toBe(corpsColour('red moon'));
    expect(corpsColour('青')).not.toBe(corpsColour('緑'));
  });

  it('is illustrated to suit its keywords, name and effects', () => {
    const artOf = (fields) => faceOf(card(fields)).art;
    const abilities = [{ when: 'played', effects: [{ do: 'add-material', player: 'you', count: 1 }] }];

    expect(artOf({ keywords: ['battleship', 'sand'] })).toMatchObject({
      setting: 'sand',
      subject: { body: 'warship' },
    });
    expect(artOf({ type: 'battlefield', name: 'Lunar Factory' })).toMatchObject({
      setting: 'moon',
      subject: { landmark: 'works' },
    });
    expect(artOf({ type: 'event', abilities }).subject).toMatchObject({ motif: 'supply' });
    expect(artOf({ name: 'Eel-2' }).subject).toEqual(artOf({ name: 'Eel-1' }).subject);
  });
});
