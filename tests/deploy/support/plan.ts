export type Environment = Record<string, string>;

/** One container, as Compose or Kubernetes would start it. */
export interface Container {
  /** Its Compose service or workload. Replicas share it. */
  name: string;
  image: string;
  entrypoint?: string[];
  args?: string[];
  /** `OWN_ADDRESS` in a value stands for the container's address. */
  env: Environment;
  /** Folders that it can write, and files that it is given, by path. */
  folders: string[];
  files: Record<string, string>;
  /** The names under which others find it. */
  hostNames: string[];
  /** A command that succeeds once it is ready. By default, its image's. */
  probe?: string[];
  runsOnce: boolean;
}

export const OWN_ADDRESS = '<own address>';

/** A whole deployment, read from its files. */
export interface Plan {
  /** Each starts when those before it are ready or done. */
  waves: Container[][];
  cli: Container;
  /** The port of `to` that a connection to `port` arrives at, or nothing when it is blocked. */
  route(from: Container, to: Container, port: number): number | undefined;
}

/** Such as `gateway`, for `localhost/coldspot/gateway:local`. */
export const imageName = (image: string): string =>
  image.replace(/:[^/]*$/, '').replace(/.*\//, '');
