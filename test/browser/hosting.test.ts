import { expect, it } from 'vitest';
import { browserSuite } from '../support/browser-suite';

const { server, visit } = browserSuite({ SORTIE_HOST_PASSWORD: 'ハロ genki' });

it('asks for the host’s password once, comes back by itself after an upgrade, and deletes the table', async () => {
  const visitor = await visit('/');
  const { page } = visitor;
  await visitor.press('Quick M.S. War');
  for (const password of ['wrong', 'ハロ genki']) {
    await page.getByLabel('Password', { exact: true }).fill(password);
    await visitor.press('Continue');
    if (password === 'wrong') await page.getByRole('alert').getByText('That is not the host’s password.').waitFor();
  }
  await visitor.region('Decision').waitFor();
  await page.evaluate(() => void (window.isFromBeforeTheUpgrade = true));

  await server.kill('SIGTERM');
  await page.getByText('Connection lost').waitFor();
  await page.route('**/entry', async (route) => {
    const response = await route.fetch().catch(() => null);
    if (!response) return route.abort('connectionrefused');
    await route.fulfill({ response, json: { ...(await response.json()), build: 'a newer one' } });
  });
  await server.start();
  await page.waitForFunction(() => !window.isFromBeforeTheUpgrade);
  await visitor.region('Decision').waitFor();

  await page.goto(`${server.url}/tables`);
  await visitor.press(/^Delete (?!every)/);
  await visitor.press('Delete the table');
  await page.getByText('No tables yet').waitFor();
  await page.reload();
  await page.getByText('No tables yet').waitFor();

  const key = await page.evaluate(() => localStorage['sortie.key']);
  await page.getByText('Delete my data').click();
  await visitor.press('Delete everything of mine');
  await visitor.press('Delete it all');
  await page.getByText('All that this server kept of yours is deleted.').waitFor();
  expect(await page.evaluate(() => localStorage['sortie.key'])).not.toBe(key);
  expect(await page.evaluate(() => localStorage['sortie.password'])).toBeUndefined();
  visitor.problems = visitor.problems.filter((problem) => !/401|net::ERR_|WebSocket/.test(problem));
});

it('loads the new version when a page from before an upgrade asks for code that is gone', async () => {
  const visitor = await visit('/');
  const { page } = visitor;
  await page.evaluate(() => document.querySelector('script[type=module]').setAttribute('src', '/assets/older.js'));
  await page.route('**/assets/my-tables-*.js', (route) => route.fulfill({ status: 404 }), { times: 1 });

  await page.getByRole('link', { name: 'My tables' }).first().click();

  await page.getByText('No tables yet').waitFor();
  expect(visitor.problems.splice(0)).toContainEqual(expect.stringContaining('404'));
});
