// npm runs this through a shell, and some shells die of a signal without passing it on.
// So the server stops as soon as that shell is gone.
const shell = process.ppid;

function isGone() {
  try {
    process.kill(shell, 0);
    return process.ppid !== shell;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'ESRCH';
  }
}

const watch = setInterval(() => {
  if (!isGone()) return;
  clearInterval(watch);
  if (!process.emit('SIGTERM')) process.exit(1);
}, 250).unref();

await import('../bin/sortie.js');

export {};
