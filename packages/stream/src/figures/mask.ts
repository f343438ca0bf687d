/** What stands on screen in the place of a masked figure. */
export const MASK = "[…]";
