import { fieldsOf } from '@coldspot/contracts';
import { daysAhead } from '@coldspot/testing';
import fc from 'fast-check';

const oneOf = (values) => fc.constantFrom(...values);
const words = (text) => text.trim().split(/\s+/);

const UNSTORABLE = ['\0', 'a\0b', '\ud800', 'a\udfffb', '\x1b[2J', '\x7f', '\x85', 'a\r\nX-Y: z'];
const BLANK = ['', ' ', '\t\n', '\u200b', '\u00a0', '\ufeff', '\u2800', '\u0301', '\u00ad'];
const UNICODE = [
  ...['\u202eekal', '\u2066a\u2069', 'a\u2028b', '\uffff', '\ufffe', '\u{10ffff}', '\ufffd'],
  `e${'\u0301'.repeat(40)}`,
  // These grow when they are folded, normalised or lower-cased.
  ...words('İ ß ﬃ ﷺ ㌀ Ⱥ ǅ'),
  ...words('👩‍👩‍👧 🧊 湖 بحيرة ١٢٣ １２ ％ ＼ ＇ ： Ⅷ ½'),
];
const PUNCTUATION = words(String.raw`
  ' '' " \ \\ % _ %_% \% ';-- ') $1 $$ :id :...ids ? * :* a:* & | ! ( ) <-> a&!b (a|b '':* -a -
  [ ] { } {a,b} {"a"} , ; ^ $ .* (?<a> [a- + # #0 #-1 #1.5 #2147483648 #99999999999999999999 @
  $& $' {{name}} $t(a) %s %00 %zz %2F . .. ../../../x a/b / // /\ =1+1 @SUM(1) \u0000
`);
const MARKUP = [
  ...['<script>alert(1)</script>', '"><img src=x onerror=alert(1)>', 'a\nEND:VEVENT', 'a\n\n\nb'],
  ...words(']]> <!-- &amp; &#0; &#xD800; </name> javascript:alert(1) data:,a'),
];
const RESERVED = words('null undefined NaN true constructor __proto__ toString length');
const NUMERALS = words(`
  0 -0 -1 1.5 1e3 1e999 1e-999 0x10 007 2147483647 2147483648 9223372036854775808 Infinity 1,5
`);
const TEXTS = [BLANK, UNICODE, UNICODE, PUNCTUATION, PUNCTUATION, MARKUP, RESERVED, NUMERALS];

const piece = fc.oneof(...[...TEXTS, UNSTORABLE].map(oneOf));

export const awkwardText = fc.oneof(
  { weight: 3, arbitrary: piece },
  { weight: 2, arbitrary: fc.array(piece, { minLength: 2, maxLength: 5 }).map((a) => a.join(' ')) },
  fc.string({ unit: 'binary', minLength: 1 }),
);

const NUMBERS = [
  ...[0, -0, 1, -1, 2, 0.5, 0.1 + 0.2, 1e-7, 1e-46, 5e-324, -5e-324, 2 ** 15, 2 ** 31 - 1, 2 ** 31],
  ...[-(2 ** 31) - 1, 2 ** 53, 2 ** 63, 1e21, 1e39, Number.MAX_VALUE, -1e308, Infinity, -Infinity],
];
export const awkwardNumber = oneOf(NUMBERS);

const DAYS = words(`
  0000-01-01 0001-01-01 0099-12-31 1582-10-10 1899-12-31 1969-12-31 1970-01-01 2024-02-29
  2027-02-29 2027-13-01 2038-01-19 9999-12-31 +275760-09-13 -000001-01-01
`);
const day = fc.oneof(
  oneOf(DAYS),
  oneOf([-367, -365, -7, -1, 0, 1, 8, 366, 730, 732].map((days) => daysAhead(days).slice(0, 10))),
);
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''));
const wallClock = joined(day, oneOf(words('T00:00 T02:30 T23:59 T24:00')));
export const awkwardTime = joined(
  wallClock,
  oneOf([...words(':00Z Z :59.999Z :60Z :00+00:00 :00+14:00'), `:00.${'9'.repeat(200)}Z`]),
);

const degrees = oneOf(words('0 -0 90 -90 180 -180 85.06 89.9999999 1e-320 540 1e308 -1e308 -47.5'));
const coordinates = (count) =>
  fc.array(degrees, { minLength: count, maxLength: count }).map((list) => list.join(','));

export const NOBODY = '00000000-0000-0000-0000-000000000000';
const NO_FILE = `/objects/${'0'.repeat(32)}`;

const WRONG_TYPES = [
  ...[undefined, null, true, false, 0, 1.5, '', 'text', [], [[]], [null], ['a', 'b'], {}],
  ...[{ a: { b: 1 } }, { length: 1e9 }, { toString: 1, valueOf: 1 }, { constructor: null }],
  JSON.parse('{"__proto__":{"isAdmin":true}}'),
  Array(20_000).fill(0),
];
export const wrongType = oneOf(WRONG_TYPES);

/** Text with no format of its own is told apart by the field's name. */
const BY_NAME = [
  [/^near$/, coordinates(2)],
  [/^bbox$/, coordinates(4)],
  [/Local$/, wallClock],
  [/^(website|linkedin|facebook|github)$/, joined(fc.constant('https://example.com/'), piece)],
  [/ImageUrl$/i, fc.constant(NO_FILE)],
  [/Id$/, fc.oneof(oneOf(NUMERALS), fc.constant(NOBODY))],
];

const BY_FORMAT = {
  'date-time': awkwardTime,
  date: day,
  uuid: oneOf([NOBODY, 'FFFFFFFF-FFFF-FFFF-FFFF-FFFFFFFFFFFF', `{${NOBODY}}`]),
  email: fc.oneof(
    joined(oneOf(['', 'a', '"a']), piece, oneOf(['@example.com', '"@example.com'])),
    joined(fc.constant('a@'), piece, fc.constant('.example.com')),
  ),
};

function textFor(name, { format, minLength = 1, maxLength = 3000 }, valid) {
  const ofLength = fc
    .tuple(piece, oneOf([minLength, maxLength, maxLength, maxLength + 1]))
    .map(([text, length]) => [...(text || 'a').repeat(length)].slice(0, length).join(''));
  const nearValid = piece.chain((text) => oneOf([valid + text, text + valid, valid.slice(0, -1)]));
  const own = BY_FORMAT[format] ?? BY_NAME.find(([pattern]) => pattern.test(name))?.[1];
  return fc.oneof(
    { weight: 3, arbitrary: awkwardText },
    { weight: 2, arbitrary: ofLength },
    ...(valid ? [nearValid] : []),
    ...(own ? [{ weight: 12, arbitrary: own }] : []),
  );
}

function numberFor({ minimum = 0, maximum = 2 ** 31 }) {
  const edges = [minimum, maximum].flatMap((edge) => [edge, edge - 1, edge + 1, edge - 1e-9]);
  return fc.oneof(awkwardNumber, oneOf([...edges, minimum + 1e-9, minimum + 0.005]));
}

function objectFor(shape) {
  const fields = [...fieldsOf(shape)].map(([name, field]) => [name, valueFor(name, field)]);
  return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
}

/** Values of a field's own type, on both sides of its limits. */
export function valueFor(name, { schema, shape }, valid) {
  if (schema.enum) return oneOf(schema.enum);
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.type === 'object') return objectFor(shape);
  if (schema.type === 'string') return textFor(name, schema, String(valid ?? ''));
  if (schema.type !== 'array') return numberFor(schema);
  const item = shape ? objectFor(shape) : valueFor(name, { schema: schema.items });
  const known = oneOf(valid?.length ? valid : [NO_FILE]);
  return fc.array(fc.oneof({ weight: 2, arbitrary: item }, known), { maxLength: 4 });
}

const TIME_KEYS = ['createdAt', 'observedAt', 'startsAt', 'at'];
const NUMBER_KEYS = ['metres', 'rank', 'row'];

/** Holds the fields of every sort key at once, since a list drops those that are not its own. */
export const forgedCursor = fc
  .record({
    time: awkwardTime,
    number: awkwardNumber,
    id: oneOf([1, 2 ** 31 - 1, 2 ** 31 - 1, 2 ** 31, NOBODY]),
  })
  .map(({ time, number, id }) => {
    const key = Object.fromEntries([
      ...TIME_KEYS.map((name) => [name, time]),
      ...NUMBER_KEYS.map((name) => [name, number]),
    ]);
    return Buffer.from(JSON.stringify({ ...key, id, blockedId: NOBODY })).toString('base64url');
  });
