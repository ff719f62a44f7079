import { expect, it } from 'vitest';
import { unique } from '#shared/engine/collections';
import { seriousFaults } from '../support/axe';
import { browserSuite } from '../support/browser-suite';
import { followGuide } from '../support/pupil';

const { visit, view } = browserSuite();

const TABLET = { viewport: { width: 1024, height: 768 } };

it('takes a newcomer through the guided battle, a reload and all, by what it says and points at alone', async () => {
  const pupil = await visit('/', TABLET);
  await pupil.press('Guided first battle');

  await followGuide(pupil, 'ringed spot');
  await pupil.page.keyboard.press('y');
  await pupil.region('Guide').getByText('Press “Confirm Move”').waitFor();
  const early = await followGuide(pupil, 'Shoot:');
  expect(await seriousFaults(pupil)).toEqual([]);
  await pupil.page.reload();
  const late = await followGuide(pupil, '“Quick battle”');

  expect(late[0].title).toBe('Shoot');
  expect(unique([...early, ...late].map(({ title }) => title))).toEqual(
    expect.arrayContaining(['Move', 'Turn', 'Cover', 'Shoot', 'Boost', 'Defend', 'Orders', 'Charge', 'Morale']),
  );
  await pupil.region('Guide').getByRole('img', { name: '9 of 9 lessons done' }).waitFor();
  await pupil.press('Quick battle');
  await expect.poll(() => pupil.page.title(), { timeout: 60_000 }).toContain('Perevalka');
  expect(await pupil.region('Guide').count()).toBe(0);
});

it.each(['M.S. War', 'Gundam War'])('guides a first turn of %s, and leaves an ordinary game', async (game) => {
  const pupil = await visit('/', TABLET);
  await pupil.press('Guided first turn', pupil.page.getByRole('group', { name: game }));

  const signs = await followGuide(pupil, 'Turn one is done');
  await pupil.press('Leave the guide');

  expect(signs.some(({ label }) => label === null)).toBe(true);
  expect(signs.filter(({ label }) => /^Pass (until|to)/.test(label))).toEqual([]);
  const { zones } = (await view(pupil)).sides[0];
  expect((zones.factory ?? zones.disposition).length).toBeGreaterThan(0);
  expect(await pupil.page.locator('[aria-label="Guide"], [data-ringed], [data-tone="guide"]').count()).toBe(0);
  await pupil.region('Decision').waitFor();
});
