/** The address of a path on the site, under whatever base it is deployed. */
export const href = (path: string): string => import.meta.env.BASE_URL.replace(/\/?$/, "/") + path;
