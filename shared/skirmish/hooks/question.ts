export type Question<About, Answer> = { about: About; answer: Answer };

export type AboutSelf = Record<never, never>;
