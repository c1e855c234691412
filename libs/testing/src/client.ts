import {
  type Call,
  type InputOf,
  type Method,
  type OutputOf,
  type Page,
  toHttpRequest,
  uploads,
  type UploadView,
  type UserView,
} from '@coldspot/contracts';
import supertest, { type Response, type Test } from 'supertest';

/** What a route's body holds: over HTTP, a page is a bare array. */
type BodyOf<C extends Call> = OutputOf<C> extends Page<infer Item> ? Item[] : OutputOf<C>;

const VERBS = {
  GET: 'get',
  HEAD: 'head',
  OPTIONS: 'options',
  POST: 'post',
  PUT: 'put',
  PATCH: 'patch',
  DELETE: 'delete',
} as const;

export function cookiesOf(response: Response): string {
  return (response.get('Set-Cookie') ?? []).map((cookie) => cookie.split(';')[0]).join('; ');
}

/** The address in a reply's `Link` header. */
export function nextPageOf(response: Response): string | undefined {
  return /<([^>]+)>; rel="next"/.exec(response.get('Link') ?? '')?.[1];
}

/** Talks to the site through nginx, as one person. */
export class Client {
  constructor(
    readonly url: string,
    readonly cookie = '',
  ) {}

  /** Any request at all. */
  http(method: Method, path: string): Test {
    const request = supertest(this.url)[VERBS[method]](path);
    return this.cookie ? request.set('Cookie', this.cookie) : request;
  }

  /** A call's request, for looking at its status, headers or error. */
  request<C extends Call>(call: C, input?: InputOf<C>): Test {
    const { method, url, body } = toHttpRequest(call, input ?? ({} as InputOf<C>));
    return this.http(method, url).send(body);
  }

  /** A call that must succeed. */
  async call<C extends Call>(call: C, input?: InputOf<C>): Promise<BodyOf<C>> {
    return succeeded(await this.request(call, input)).body as BodyOf<C>;
  }

  /** Uploads a file that must be accepted, and returns its `/objects/…` path. */
  async upload(bytes: Buffer): Promise<string> {
    const { uploadURL } = await this.call(uploads.start);
    return (succeeded(await this.put(uploadURL, bytes)).body as UploadView).url;
  }

  put(uploadURL: string, bytes: Buffer, type = 'application/octet-stream'): Test {
    return this.http('PUT', new URL(uploadURL).pathname).type(type).send(bytes);
  }
}

export class SignedInClient extends Client {
  constructor(
    url: string,
    cookie: string,
    readonly user: UserView,
    readonly password: string,
  ) {
    super(url, cookie);
  }
}

export function succeeded(response: Response): Response {
  if (response.ok) return response;
  const { method, url } = response.request;
  throw new Error(`${method} ${url} answered ${response.status}: ${response.text}`);
}
