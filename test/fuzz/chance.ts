export const below = (random, limit) => Math.floor(random() * limit);

/** Unlike a bot's pick, it may well be null or undefined. */
export const anyOf = (random, items) => items[below(random, items.length)];
