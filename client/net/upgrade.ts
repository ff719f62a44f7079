/** A part of the app that will not load may have gone in an upgrade. If the server's page now names other code, this one is replaced. */
export async function reloadIfUpgraded(): Promise<void> {
  const own = document.querySelector('script[type=module]')?.getAttribute('src');
  const response = await fetch('/').catch(() => null);
  if (own && response?.ok && !(await response.text()).includes(own)) location.reload();
}
