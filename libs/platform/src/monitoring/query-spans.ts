import type { AfterQueryEvent, EntitySubscriberInterface } from 'typeorm';
import { beginSpan, endSpan, failureKind } from './tracing';

const LONGEST_TEXT = 2000;

/** Values travel as parameters, which no span holds. This is for any that is written into the SQL. */
function withoutLiterals(sql: string): string {
  return sql
    .replace(/'(?:[^']|'')*'|(?<![\w$])\d+(?:\.\d+)?/g, '?')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A span for each statement of a traced request. */
export const querySpans: EntitySubscriberInterface = {
  afterQuery({ query, executionTime = 0, success, error }: AfterQueryEvent): void {
    const span = beginSpan(() => {
      const text = withoutLiterals(query).slice(0, LONGEST_TEXT);
      return {
        name: /^\w+/.exec(text)?.[0] ?? 'postgresql',
        kind: 'CLIENT',
        startTime: Date.now() - executionTime,
        attributes: { 'db.system.name': 'postgresql', 'db.query.text': text },
      };
    });
    endSpan(span, success ? undefined : failureKind(error));
  },
};
