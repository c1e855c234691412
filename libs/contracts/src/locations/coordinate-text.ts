// Not in the index, which would put its parser into every page's first download.
import { convert } from 'geo-coordinates-parser';
import type { Point } from './coordinates';

const NUMBER = String.raw`[+-]?(?:\d+(?:[.,]\d+)?|\.\d+)`;
const PLAIN = String.raw`[+-]?\d+(?:\.\d+)?`;
const PART = String.raw`(\d+(?:[.,]\d+)?)`;

const DECIMAL = new RegExp(`^${NUMBER}$`);
const SEXAGESIMAL = new RegExp(
  String.raw`^([NSEW+-]?)\s*${PART}\s*(?:[° ]\s*(?:${PART}\s*(?:[' ]\s*(?:${PART}\s*"?)?)?)?)?\s*([NSEW]?)$`,
  'i',
);
const PAIRS = [
  new RegExp(String.raw`^\(?(${PLAIN})°?\s*,\s*(${PLAIN})°?\)?$`),
  new RegExp(String.raw`^\(?(${NUMBER})°?(?:\s*[;/]\s*|,?\s+)(${NUMBER})°?\)?$`),
  /^([+-]?\d+,\d+),([+-]?\d+,\d+)$/,
];
/** A link's marker comes before the centre of its view. */
const LINKS = [
  `!3d(${PLAIN})!4d(${PLAIN})`,
  `[?&]mlat=(${PLAIN})&mlon=(${PLAIN})`,
  `[?&](?:q|query|destination|daddr|coordinate|ll)=(?:loc:)?(${PLAIN}),[ +]*(${PLAIN})`,
  `/(?:place|search)/(${PLAIN}),[ +]*(${PLAIN})`,
  `^geo:(${PLAIN}),(${PLAIN})`,
  `@(${PLAIN}),(${PLAIN})`,
  `#map=[\\d.]+/(${PLAIN})/(${PLAIN})`,
].map((pattern) => new RegExp(pattern, 'i'));

function tidy(text: string): string {
  return text
    .trim()
    .replace(/[−–]/g, '-')
    .replace(/[′’]/g, "'")
    .replace(/[″”]|''/g, '"')
    .replace(/º/g, '°');
}

const toNumber = (text = '0'): number => Number(text.replace(',', '.'));

/** One latitude or longitude. Null for anything else, so that a blank or "-" is never read as 0. */
export function parseDegrees(raw: string, axis: keyof Point): number | null {
  const text = tidy(raw);
  if (DECIMAL.test(text)) return toNumber(text);
  const [, before = '', degrees, minutes, seconds, after = ''] = SEXAGESIMAL.exec(text) ?? [];
  const side = (before + after).toUpperCase();
  const sides = axis === 'latitude' ? /^[NS+-]?$/ : /^[EW+-]?$/;
  if (!degrees || !sides.test(side) || toNumber(minutes) >= 60 || toNumber(seconds) >= 60)
    return null;
  if (minutes && !Number.isInteger(toNumber(degrees))) return null;
  const value = toNumber(degrees) + toNumber(minutes) / 60 + toNumber(seconds) / 3600;
  return Number((/[SW-]/.test(side) ? -value : value).toFixed(6));
}

function firstMatch(patterns: RegExp[], text: string): Point | null {
  const match = patterns.map((pattern) => pattern.exec(text)).find(Boolean);
  return match ? { latitude: toNumber(match[1]), longitude: toNumber(match[2]) } : null;
}

/** The library refuses a pair whose halves differ in form, such as 57°21'N 12°7'30"E. */
function bySides(text: string): Point | null {
  const [, north = '', east = ''] = /^(.+[NS])[,;]?(.+[EW])$/i.exec(text) ?? [];
  const [latitude, longitude] = [parseDegrees(north, 'latitude'), parseDegrees(east, 'longitude')];
  return latitude === null || longitude === null ? null : { latitude, longitude };
}

/** A whole point: two numbers, degrees with minutes and seconds, a `geo:` address or a maps link. */
export function parsePair(raw: string): Point | null {
  const text = tidy(raw);
  if (/^(geo|https?):/i.test(text)) {
    return firstMatch(LINKS, text.replace(/%2C/gi, ',').replace(/%20/g, ' '));
  }
  // "51,0447" is one number with a decimal comma.
  if (DECIMAL.test(text)) return null;
  const pair = firstMatch(PAIRS, text) ?? bySides(text);
  if (pair || (text.match(/°/g)?.length !== 2 && text.match(/[NSEW]/gi)?.length !== 2)) return pair;
  try {
    const { decimalLatitude, decimalLongitude } = convert(text, 6);
    return { latitude: decimalLatitude, longitude: decimalLongitude };
  } catch {
    return null;
  }
}
