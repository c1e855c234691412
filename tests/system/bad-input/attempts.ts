import { check, fieldsOf, fromStrings, pathParameters } from '@coldspot/contracts';
import fc from 'fast-check';
import { changedEnvelope, changedFile, changedHeader, headersOf } from './envelopes';
import { RUNS, sample } from './sample';
import { awkwardText, forgedCursor, valueFor, wrongType } from './values';
import { takesJson, toJson, toText } from './wire';

/** What the contract makes of an input once it has crossed HTTP. */
function checked(call, input) {
  const isText = (name) => !takesJson(call) || pathParameters(call.route).includes(name);
  const texts = Object.entries(input)
    .filter(([name, value]) => isText(name) && value !== undefined)
    .map(([name, value]) => [name, Array.isArray(value) ? value.map(toText) : toText(value)]);
  const body = JSON.parse(toJson(input));
  return check(call.input, { ...body, ...fromStrings(call.input, Object.fromEntries(texts)) });
}

/** Other tests' rows have small ids, so a write never names one that it was not given. */
function couldBeOthers(name, value, own) {
  if (!/^ids?$|Id$/.test(name)) return false;
  const isGiven = (id) => [own].flat().some((each) => String(each) === String(id));
  const isSmall = (id) => Number(toText(id)) >= 1 && Number(toText(id)) < 1e9;
  return [value].flat().some((id) => isSmall(id) && !isGiven(id));
}

/**
 * A field's values, sorted by the contract's own check. The few that it refuses show that the
 * server does too, and the many that it takes reach the handler.
 */
function valuesOf(call, name, field, valid, runs) {
  const own = name === 'cursor' ? forgedCursor : valueFor(name, field, valid[name]);
  const values = fc.oneof({ weight: 6, arbitrary: own }, wrongType, awkwardText);
  const [taken, refused] = [new Map(), new Map()];
  for (const value of sample(`${call.http} ${name}`, values, runs * 6)) {
    if (taken.size >= runs && refused.size >= runs / 3) break;
    if (call.route.method !== 'GET' && couldBeOthers(name, value, valid[name])) continue;
    const { errors } = checked(call, { ...valid, [name]: value });
    (Object.keys(errors).length === 0 ? taken : refused).set(toJson(value), value);
  }
  return {
    taken: [...taken.values()].slice(0, runs),
    refused: [...refused.values()].slice(0, Math.ceil(runs / 3)),
  };
}

/**
 * What to do to a valid request. An attempt has `fields` to lay over its input, or a `change` to the
 * request as a whole. `runs` bounds those that may succeed.
 */
export function attemptsOn(call, valid, runs) {
  const inPath = pathParameters(call.route);
  const attempts = [];
  const together = {};
  for (const [name, field] of call.input ? fieldsOf(call.input) : []) {
    const { taken, refused } = valuesOf(call, name, field, valid, runs);
    // In a path or a query, a value can turn into another route, or into none.
    const mustFail = takesJson(call) && !inPath.includes(name);
    attempts.push(
      ...taken.map((value) => ({ fields: { [name]: value } })),
      ...refused.map((value) => ({ fields: { [name]: value }, mustFail })),
    );
    const findsRecord = inPath.includes(name) || /^(ids|locationId|version|seen)$/.test(name);
    if (taken.length > 0 && !findsRecord) together[name] = fc.constantFrom(...taken);
  }

  const add = (label, arbitrary, count, key) => {
    const values = sample(`${call.http} ${label}`, arbitrary, count);
    attempts.push(...values.map((value) => ({ [key]: value })));
  };
  if (Object.keys(together).length > 1) {
    add('together', fc.record(together, { requiredKeys: [] }), runs, 'fields');
  }
  add('envelope', changedEnvelope(call), runs, 'change');
  for (const name of headersOf(call)) add(name, changedHeader([name]), runs, 'change');
  if (call.stream === 'upload') add('file', changedFile, RUNS * 3, 'change');
  return attempts;
}
