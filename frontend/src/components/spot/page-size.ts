/** Home's list, its gallery and the read that precedes both share one reply only if they ask alike. */
export const SPOTS_A_PAGE = 20;
