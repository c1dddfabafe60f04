/** The shape of the data that this release stores. A world with no recorded format counts as 0. */
export const FORMAT = 2;
