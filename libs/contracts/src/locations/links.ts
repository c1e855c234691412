/** Pages of the site that mail, calendars and exported files point to. */
export const spotLink = (id: number): `/${string}` => `/?location=${id}`;
export const dipLink = (id: number): `/${string}` => `/dips?dip=${id}`;
