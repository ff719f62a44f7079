import { isRunning } from './lock.js';

// npm runs this through a shell, and some shells die of a signal without passing it on.
// So the server stops as soon as that shell is gone.
const shell = process.ppid;

const watch = setInterval(() => {
  if (isRunning(shell) && process.ppid === shell) return;
  clearInterval(watch);
  if (!process.emit('SIGTERM')) process.exit(1);
}, 250).unref();

await import('../bin/sortie.js');
