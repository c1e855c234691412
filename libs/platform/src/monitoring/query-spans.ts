import type { AfterQueryEvent, EntitySubscriberInterface } from 'typeorm';
import { beginSpan, endSpan, failureKind, type SpanSpec } from './tracing';

const LONGEST_TEXT = 2000;

/** Values travel as parameters, which no span holds. This is for any that is written into the SQL. */
function withoutLiterals(sql: string): string {
  return sql
    .replace(/'(?:[^']|'')*'|(?<![\w$])\d+(?:\.\d+)?/g, '?')
    .replace(/\s+/g, ' ')
    .trim();
}

export function querySpan(query: string): SpanSpec {
  const text = withoutLiterals(query).slice(0, LONGEST_TEXT);
  return {
    name: /^\w+/.exec(text)?.[0] ?? 'postgresql',
    kind: 'CLIENT',
    attributes: { 'db.system.name': 'postgresql', 'db.query.text': text },
  };
}

/** A span for each statement of a traced request. */
export const querySpans: EntitySubscriberInterface = {
  afterQuery({ query, executionTime = 0, success, error }: AfterQueryEvent): void {
    const span = beginSpan(() => ({ ...querySpan(query), startTime: Date.now() - executionTime }));
    endSpan(span, success ? undefined : failureKind(error));
  },
};
