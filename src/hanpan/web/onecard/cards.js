// Cards as the engine writes them: rank then suit ("AS", "10H"), and the jokers "BJ" and "RJ".

export const SUITS = ["S", "H", "D", "C"];

/** @param {string} card */
export const isJoker = (card) => card === "BJ" || card === "RJ";

/** @param {string} card not a joker */
export const rankOf = (card) => card.slice(0, -1);

/** @param {string} card not a joker */
export const suitOf = (card) => card.slice(-1);
